test("lbreakout: a tap high on the right wall warps, and a click there does not", function()
  for device, level in pairs { touch = 2, mouse = 1 } do
    local board = "return Level { map = 'dddddddddd' }"
    local g = start { pack = "templates/lbreakout", files = { ["levels/1.lua"] = board, ["levels/2.lua"] = board } }
    g:input("device " .. device)
    g:run(1)
    g:eval "for place, brick in ipairs(bricks.all()) do if place > 1 then brick:destroy() end end"
    g:input "mouse 620 130"
    g:run(2)
    equal(g:texts():find "Tap here to warp" ~= nil, device == "touch")
    g:input "press mouse_left"
    g:run(240)
    equal(g:eval "game.level.index", level)
  end
end)
