-- The last boss. Its arms shield it and grow back, and it slams the column where a paddle stands.
local Plan = require "plan"
local boss = require "boss"
local colors = require "colors"
local zones = require "zones"

local ARMS, LINKS, SLAM_WIDTH = 6, 6, 70
local PHASES = { { share = 0.66, name = "wake" }, { share = 0.33, name = "last_stand" } }

---@param self hb.Brick
local function wave_arms(self)
  local time = game.level.time
  for arm, links in ipairs(self.state.arms) do
    local across = arm - (ARMS + 1) / 2
    local angle = 90 - 38 * across
    local x, y = Plan.polar(self.x, self.y, 54, angle)
    for link, brick in ipairs(links) do
      angle = angle + 1.5 * across + 9 * math.sin(1.6 * time - 0.7 * link + math.abs(across)) * (across < 0 and 1 or -1)
      x, y = Plan.polar(x, y, 42 - 3 * link, angle)
      if brick.alive then brick.x, brick.y = x, y end
    end
  end
end

---@param self hb.Brick
---@param arm integer
local function grow_arm(self, arm)
  local links, shades = self.state.arms[arm] or {}, zones.at(game.level.index).shades
  for link = 1, LINKS do
    if not (links[link] and links[link].alive) then
      local size, cargo = 39 - 3 * link, link == 3 and (arm % 2 == 0 and "pearls" or "minnow") or nil
      -- It starts far off, so that taking its place is a jump and sweeps no ball along.
      links[link] = boss.part(self, {
        x = 0, y = -100, shape = "circle", w = size, h = size, hp = 18 - 2 * link, alpha = 0,
        color = shades[math.min(link, #shades)], state = { cargo = cargo },
      })
      tween(links[link], 0.15 * link, { alpha = 1 })
    end
  end
  self.state.arms[arm] = links
  wave_arms(self)
end

---@param self hb.Brick
local function grow_one(self) grow_arm(self, math.random(ARMS)) end

---@param self hb.Brick
local function grow_arms(self)
  for arm = 1, ARMS do
    grow_arm(self, arm)
  end
end

---@param seconds number
---@return fun(self: hb.Brick): hb.Timer
local function drift(seconds)
  return function(self)
    local x = self.x < 400 and math.random(440, 530) or math.random(270, 360)
    return tween(self, seconds, { x = x, y = math.random(135, 165) }, "in_out_sine")
  end
end

---@param self hb.Brick
local function take_aim(self)
  self.state.slam_x = boss.prey().x
  sound.tone { freq = 80, to = 500, duration = 1.5, wave = "saw", volume = 0.12 }
end

---Nobody should have to choose between the slam and a ball.
local balls_are_high = {
  wait_for = function()
    for _, ball in ipairs(balls.all()) do
      if ball.y > 380 then return false end
    end
    return true
  end,
}

---@param self hb.Brick
local function slam(self)
  local x = self.state.slam_x
  self.state.slam_x = nil
  for _, each in ipairs(paddles.all()) do
    if math.abs(each.x - x) < (SLAM_WIDTH + each.w) / 2 then powerups.grant("crushed", each) end
  end
  fx.burst { x = x, y = 400, w = SLAM_WIDTH, h = 400, color = colors.danger, count = 90, size = 10, glow = true }
  fx.shake(10)
  sound.tone { freq = 300, to = 30, duration = 0.5, wave = "noise", volume = 0.45 }
end

---@param self hb.Brick
local function recover(self)
  self.state.slam_x = nil
  grow_arms(self)
end

return Brick {
  shape = "capsule", w = 124, h = 140, hp = 340, points = 5000, color = "#a04fe0",
  state = { phase = 1, flash = 0, arms = {} },
  sequences = {
    start = { boss.served, drift(3), boss.stings(3, 24), drift(3), boss.stings(4, 26), grow_one, "start" },
    wake = { recover, 1, "thrash" },
    thrash = {
      boss.served, drift(2.4), boss.stings(3, 24), grow_one,
      drift(2.4), take_aim, 1.5, balls_are_high, slam, "thrash",
    },
    last_stand = { recover, 1, "fury" },
    fury = {
      boss.served, drift(1.6), boss.stings(4, 26), 0.6, boss.stings(3, 26),
      drift(1.6), take_aim, 1.2, balls_are_high, slam, "fury",
    },
  },
  on_start = grow_arms,
  on_tick = wave_arms,
  on_hit = function(self) boss.hurt(self, PHASES) end,
  on_break = boss.die,
  on_draw = function(self)
    local x, y, slam_x = self.x, self.y, self.state.slam_x
    draw.circle { x = x, y = y, radius = 260, color = self.color, alpha = 0.6, glow = true, layer = -2 }
    for side = -1, 1, 2 do
      local fin = { { 0, -72 }, { side * 84, -52 }, { side * 50, 0 } }
      local brow = { { side * 6, 14 }, { side * 50, -8 }, { side * 50, 2 }, { side * 8, 22 } }
      draw.polygon { x = x, y = y, vertices = fin, color = "#6f35a8", layer = -1 }
      boss.draw_eye(self, side * 28, 24, 17)
      draw.polygon { x = x, y = y, vertices = brow, color = colors.ink }
    end
    if slam_x then
      draw.rect {
        x = slam_x, y = 400, w = SLAM_WIDTH, h = 400, color = colors.danger .. "00", fade_to = colors.danger,
        alpha = 0.5 + 0.15 * math.sin(12 * game.time), layer = -2, follow = false,
      }
    end
    boss.draw_health(self)
  end,
}
