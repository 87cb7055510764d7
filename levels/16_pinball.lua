-- A pinball table, whose bumpers kick the ball away and pay for it.
local backdrops = require "stock.backdrops"
local light = require "stock.light"
local palette = require "palette"
local props = require "stock.props"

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
  on_start = function()
    backdrops.arcade()
    for _, at in ipairs(BUMPERS) do
      props.halo(at[1], at[2], "#0e050b", 50, 40, 31)
      props.disc(at[1], at[2], 22, palette.purple)
      props.disc(at[1], at[2], 18, palette.pink).label = "★"
    end
  end,
  on_brick_break = light.flash,
  on_draw = light.draw,
}
