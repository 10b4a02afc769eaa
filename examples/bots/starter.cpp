// A bot that decides by a few fixed rules, to improve on.
//
// The game writes one JSON object a line. Each prompt takes one line in reply, so print anything else to std::cerr.
// This searches the text, to need no library; a better bot would parse it.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

using std::string;
using std::vector;

const double GOOD_ODDS = 55;  // in percent

// Each piece of the text that follows a mark, as far as the next stop.
static vector<string> all(const string& text, const string& mark, const string& stop) {
    vector<string> found;
    for (size_t at = text.find(mark); at != string::npos; at = text.find(mark, at)) {
        at += mark.size();
        found.push_back(text.substr(at, text.find(stop, at) - at));
    }
    return found;
}

static string first(const string& text, const string& mark, const string& stop) {
    vector<string> found = all(text, mark, stop);
    return found.empty() ? "" : found[0];
}

static double number(const string& text, const string& key, double otherwise = 0) {
    string found = first(text, '"' + key + "\":", ",");
    return found.empty() ? otherwise : std::atof(found.c_str());
}

static string answers(const string& prompt) { return first(prompt, R"("answers":[)", "]"); }

// Buys armor, a pan, weapons of the kind that the doors have most weaknesses to, and then food.
static string shop(const string& prompt) {
    const string held = first(prompt, R"("inventory":{)", "}");
    auto weak = [&](const string& tag) { return all(prompt, R"("weakness":")" + tag, "\"").size(); };
    string weapon = weak("reach") > weak("fire") + 1 ? "spear" : weak("silver") > weak("fire") ? "rapier" : "axe";
    int armed = number(held, "spear") + number(held, "rapier") + number(held, "axe");
    const vector<std::pair<string, int>> wanted = {
        {"armor", 5}, {"pan", 1}, {weapon, armed < 5 ? 5 : 0}, {"ingredients", 20}, {"bomb", 2}};
    for (const auto& want : wanted) {
        vector<string> amounts = all(answers(prompt), "buy " + want.first + " ", "\"");
        int lacking = want.second - number(held, want.first);
        if (want.first == "ingredients") lacking -= lacking % 5;  // it is sold in portions
        if (lacking > 0 && !amounts.empty())
            return "buy " + want.first + " " + std::to_string(std::min(lacking, std::stoi(amounts.back())));
    }
    return "leave";
}

// Eats when someone is hungry, and otherwise makes for the easiest door and goes in.
static string act(const string& prompt) {
    const string state = first(prompt, R"("state":)", "\n");
    vector<string> meals = all(answers(prompt), "\"cook ", "\"");
    for (const string& fullness : all(state, R"("fullness":)", ","))
        if (std::stoi(fullness) < 30 && !meals.empty()) return "cook " + meals.back();
    string easiest;
    for (const string& door : all(first(state, R"("doors":)", "\n"), R"({"position":[)", R"({"position")"))
        if (easiest.empty() || number(door, "odds", -1) > number(easiest, "odds", -1)) easiest = door;
    string place = easiest.substr(0, easiest.find(']'));
    if (!place.empty() && place != first(state, R"("position":[)", "]")) return "go " + place.replace(place.find(','), 1, " ");
    for (const string way : {"pick", number(state, "keys") > 0 ? "open" : "force", "open"})
        if (answers(prompt).find('"' + way + '"') != string::npos) return way;
    return number(state, "rooms_cleared") < 5 ? "go room" : "go exit";
}

// In a fight, attacks while the odds are good, and otherwise deals the most hits on average. Elsewhere, goes by worth.
static string choose(const string& prompt, bool inFight) {
    auto score = [&](const string& option) {
        return inFight ? number(option, "odds") * number(option, "hits", 1) : number(option, "worth");
    };
    vector<string> options = all(first(prompt, R"("options":)", R"("answers")"), R"({"id":")", R"({"id":")");
    if (options.empty()) return "Pat";  // a name or a riddle
    string best = options[0];
    if (!inFight || score(best) < GOOD_ODDS)
        for (const string& option : options)
            if (score(option) > score(best)) best = option;
    return best.substr(0, best.find('"'));
}

int main() {
    bool refused = false;
    for (string line; std::getline(std::cin, line);) {
        const string type = first(line, R"("type":")", "\""), id = first(line, R"("id":")", "\"");
        refused = refused || type == "error";
        if (type != "prompt") continue;
        string reply = id == "shop" ? shop(line) : id != "action" ? choose(line, id == "fight") : refused ? "giveup" : act(line);
        std::cout << reply << std::endl;  // endl flushes; without that, both sides wait
        refused = false;
    }
}
