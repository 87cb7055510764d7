-- Every shape, sort of ball and sort of paddle at once, under a camera that moves.
local TRIANGLE = { { 0, -24 }, { 28, 18 }, { -28, 18 } }

return Level {
  width = 1000, view = { 800, 600 },
  ball = { gravity = 200, collides = true },
  key = {
    c = { shape = "circle", w = 40, h = 40, color = "red", hp = 3, label = "3" },
    s = { shape = "capsule", color = "green", spin = 90, hp = 5 },
    t = { vertices = TRIANGLE, color = "gold", spin = -30, hp = 4 },
    x = { angle = 20, breakable = false, bounciness = 0.8, color = "gray" },
  },
  grid = { h = 24, gap = 30, w = 70 },
  map = "cstxtsc\nxcstscx",
  state = { pairs = 0, advised = 0 },
  on_start = function(self)
    game.players, game.lives = 2, 50
    paddles.add { side = "top", player = 2 }
    self.rival = paddles.add { side = "left", player = "bot", skill = "novice" }
    for place = 1, 20 do
      balls.add { x = 45 * place, y = 300, radius = 6 + place % 5 * 2, angle = 50 * place }
    end
  end,
  on_ball_hit = function(self) self.pairs = self.pairs + 1 end,
  on_tick = function() camera.x = paddle.x end,
  on_draw = function()
    local star = {}
    for corner = 1, 10 do
      local angle, reach = math.rad(36 * corner), corner % 2 == 0 and 22 or 9
      star[corner] = { reach * math.sin(angle), -reach * math.cos(angle) }
    end
    draw.polygon { x = 750, y = 520, vertices = star, color = "gold", fixed = true }
  end,
  advise_bot = function(self, player)
    self.advised = self.advised + math.random(9)
    if player == 2 and game.tick % 100 < 50 then return { left = game.tick % 200 < 100, fire = true } end
  end,
}
