item("keg", {
  where = "fight",
  label = "Light the keg",
  ---@param params { hits: integer }
  hits = function(_, params)
    return params.hits
  end,
  ---@param game Game
  ---@param params { hits: integer, singe: integer }
  run = function(game, params)
    game:say("Whump.")
    game:hurt(1, params.singe, "goes up with it")
    game:hit(params.hits)
  end,
})
