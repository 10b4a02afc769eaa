std = "lua51"
read_globals = {
  "misfortune", "puzzle", "boss_phase", "action", "fight_option", "item", "encounter", "on", "modify", "formula", "topic",
  "secret", "sentence",
}
files["**/tests/*.lua"] = { read_globals = { "test" } }
