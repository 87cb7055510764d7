-- Sends in the enemies, sooner and faster at each stage. A new stage is announced, and holds the game for a moment.
local STAGES = {
  { score = 0, gap = 2.4, speed = 70, bats = 0.2 },
  { score = 1000, gap = 2.0, speed = 85, bats = 0.35, banner = "They are waking up!" },
  { score = 2500, gap = 1.6, speed = 100, bats = 0.45, banner = "Here comes the swarm!" },
  { score = 4000, gap = 1.2, speed = 120, bats = 0.5, banner = "Hold the hill!" },
}
-- Just above each platform that meets a wall.
local DOORS = { 148, 388, 508 }
local HOLD, BANNER, SAFE_DISTANCE, MOST_ENEMIES = 0.4, 1.8, 260, 12

---@param stage table
---@param hero hb.Sprite
local function spawn(stage, hero)
  if sprites.count("beetle") + sprites.count("bat") >= MOST_ENEMIES then return end
  local x = math.random(2) == 1 and -12 or game.width + 12
  if math.abs(x - hero.x) < SAFE_DISTANCE then x = game.width - x end
  local vx = x < 0 and stage.speed or -stage.speed
  if math.random() < stage.bats then
    sprites.add { kind = "bat", x = x, y = hero.y, vx = vx * 1.4 }
  else
    sprites.add { kind = "beetle", x = x, y = DOORS[math.random(#DOORS)], vx = vx }
  end
end

return Rule {
  -- The state of a rule outlasts a level's restart, which takes the score back to 0.
  on_start = function(self) self.stage, self.wait, self.banner_until = 1, 1, 0 end,
  on_tick = function(self, dt)
    local hero, coming = sprites.all("hero")[1], STAGES[self.stage + 1]
    if coming and game.score >= coming.score then
      self.stage, self.banner_until = self.stage + 1, game.time + BANNER
      sound.play("alarm", { volume = 0.6 })
      game.hold(HOLD)
      return
    end
    self.wait = self.wait - dt
    if self.wait <= 0 then
      self.wait = STAGES[self.stage].gap
      spawn(STAGES[self.stage], hero)
    end
  end,
  on_draw = function(self)
    local alpha = math.min((self.banner_until - game.time) * 3, 1)
    if alpha <= 0 then return end
    local x, text = game.width / 2, ("Stage %d  ·  %s"):format(self.stage, STAGES[self.stage].banner)
    draw.rect { x = x, y = 88, w = game.width, h = 52, color = "#1c1433", alpha = alpha * 0.8, layer = 20 }
    draw.text { x = x, y = 88, text = text, size = 35, color = "gold", alpha = alpha, layer = 20 }
  end,
}
