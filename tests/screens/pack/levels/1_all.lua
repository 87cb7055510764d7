-- One of everything that can be painted.
return Level {
  name = "All",
  background = { top = "navy", bottom = "black" },
  key = { o = { solid = false, color = "teal" }, ["?"] = { label = "?", color = "gold" } },
  map = [[
    r3#o?
    .g*b.
  ]],
  on_start = function()
    bricks.all()[2]:damage(2)
    for at, shape in ipairs { "rect", "circle", "capsule" } do
      sprites.add { x = 60 * at, y = 300, w = 30, shape = shape, angle = 20 * at, label = at, color = "plum" }
    end
  end,
  on_draw = function()
    draw.rect { x = 700, y = 300, w = 40, h = 20, radius = 4, fade_to = "red", layer = -1 }
    draw.circle { x = 700, y = 340, radius = 12, outline = 2 }
    draw.line { x1 = 680, y1 = 370, x2 = 720, y2 = 380, width = 3 }
  end,
  on_key = function(_, key)
    if key == "e" then error "on purpose" end
    if key == "c" then
      local long = { label = "Long", text = ("Words that wrap. "):rep(30), color = "teal" }
      local options = { "Plain", long, { label = "Short", text = "One." } }
      game.choose { title = "Take one", options = options, on_pick = print }
    end
    if key == "m" then game.choose { options = { ("Card"):rep(12):match(("(....)"):rep(12)) }, on_pick = print } end
    if key == "l" then game.lose() end
    if key == "n" then game.next_level() end
    if key == "s" then
      game.add_score(120)
      fx.burst { x = 400, y = 300, count = 3 }
      fx.ring { x = 400, y = 300 }
      fx.text { x = 400, y = 300, text = "+120" }
    end
  end,
}
