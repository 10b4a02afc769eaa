// A program that plays, to improve on. docs/json.md has the protocol.
//
//   c++ -o starter starter.cpp
//   dungeon simulate --bot-command ./starter --games 50
//
// The game writes one JSON object a line. Each prompt takes one line in reply.
// This searches the text, to need no library; a better bot would parse it.
#include <deque>
#include <iostream>
#include <string>

using std::string;

static bool has(const string& line, const string& text) { return line.find(text) != string::npos; }

// The text between a mark and the next quotation mark, or "".
static string after(const string& line, const string& mark) {
    size_t start = line.find(mark);
    if (start == string::npos) return "";
    start += mark.size();
    return line.substr(start, line.find('"', start) - start);
}

static bool offers(const string& prompt, const string& id) { return has(prompt, R"({"id":")" + id + R"(","label")"); }

// The "row,column" of the door with the lowest rating, or "".
static string weakestDoor(const string& prompt) {
    const string mark = R"({"position":[)";
    for (char rating = '1'; rating <= '6'; rating++) {
        size_t found = prompt.find(string(R"("rating":)") + rating);
        if (found == string::npos) continue;
        size_t start = prompt.rfind(mark, found) + mark.size();
        return prompt.substr(start, prompt.find(']', start) - start);
    }
    return "";
}

static string act(const string& prompt) {
    string door = weakestDoor(prompt);
    if (!door.empty() && after(prompt, R"("position":[)") != door + "],") return "go " + door.replace(door.find(','), 1, " ");
    if (offers(prompt, "force") && has(prompt, R"("keys":0)")) return "force";
    if (offers(prompt, "open")) return "open";
    return has(prompt, R"("rooms_cleared":5)") ? "go exit" : "go room";
}

int main() {
    std::deque<string> shopping = {"buy armor 5", "buy rapier 2", "buy axe 2", "buy club"};
    bool refused = false;
    for (string line; std::getline(std::cin, line);) {
        const string type = after(line, R"("type":")"), id = after(line, R"("id":")");
        refused = refused || type == "error";
        if (type != "prompt") continue;

        // The first option is attack in a fight, and y at a confirmation. A name or a riddle has none.
        string reply = after(line, R"("options":[{"id":")");
        if (reply.empty()) reply = "Pat";
        if (id == "action") reply = refused ? "giveup" : act(line);
        if (id == "shop") reply = shopping.empty() ? "leave" : shopping.front();
        if (id == "shop" && !shopping.empty()) shopping.pop_front();

        std::cout << reply << std::endl;  // endl flushes; without that, both sides wait
        refused = false;
    }
}
