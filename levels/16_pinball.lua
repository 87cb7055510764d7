-- A pinball table, whose bumpers kick the ball away and pay for it.
local palette = require "palette"
local scenery = require "scenery"

local BUMPERS = { { 400, 205 }, { 270, 255 }, { 530, 255 }, { 130, 320 }, { 670, 320 } }

return Level {
  name = "Pinball",
  background = palette.sky.plum,
  ball = { speed = 450 },
  data = { hint = "Each bump pays 25" },
  key = { t = { color = palette.teal }, M = { color = "white", drops = "multiball" } },
  map = [[
    ..2233444443322..
    .2rroyygMgyyorr2.
    2roy.........yor2
    2o.............o2
    3t..33.....33..t3
    3t.............t3
    3...............3
    .................
    .......343.......
    ........3........
  ]],
  build = function()
    for _, at in ipairs(BUMPERS) do
      bricks.add { x = at[1], y = at[2], w = 38, h = 38, breakable = false, visible = false, label = "★" }
    end
  end,
  on_brick_hit = function(_, brick, ball)
    if not ball or brick.label ~= "★" then return end
    ball.angle = math.deg(math.atan(ball.y - brick.y, ball.x - brick.x))
    fx.text { x = brick.x, y = brick.y - 30, text = game.add_score(25), color = palette.yellow }
    fx.ring { x = brick.x, y = brick.y, radius = 60, color = palette.pink }
    sound.tone { freq = 660, to = 990, duration = 0.12, wave = "square", volume = 0.12 }
  end,
  on_draw = function()
    for _, at in ipairs(BUMPERS) do
      local x, y = at[1], at[2]
      scenery.glow(x, y, 70, palette.pink)
      draw.rect { x = x, y = y, w = 42, h = 42, radius = 17, color = palette.pink, fade_to = palette.purple }
      draw.text { x = x, y = y, text = "★", size = 24, color = palette.text }
    end
  end,
}
