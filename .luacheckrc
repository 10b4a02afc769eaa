std = "lua51"
read_globals = { "misfortune", "puzzle", "boss_phase", "action", "on" }
files["**/tests/*.lua"] = { read_globals = { "test" } }
