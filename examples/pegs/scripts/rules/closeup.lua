-- When a ball nears the last target, the camera closes in and time slows down.
local center = require "stock.center"

local NEAR, ZOOM, SLOW, LINGER = 75, 2.6, 0.25, 0.25

---@return hb.Brick?
local function last_target()
  if bricks.remaining() ~= 1 then return end
  for _, brick in ipairs(bricks.all()) do
    if brick.required then return brick end
  end
end

---Keeps the close-up going for as long as a ball is about to reach the last target.
---@param self table
local function watch(self)
  local target = balls.count() > 0 and last_target()
  if not target then return end
  local x, y = center(target)
  for _, ball in ipairs(balls.all()) do
    local dx, dy = x - ball.x, y - ball.y
    local distance = math.sqrt(dx * dx + dy * dy)
    if distance < NEAR and dx * ball.vx + dy * ball.vy > 0.75 * distance * ball.speed then
      if self.left <= 0 then game.emit "closing_in" end
      self.x, self.y, self.left = x, y, 0.08
    end
  end
end

return Rule {
  state = { x = 400, y = 300, left = 0, closeness = 0 },
  on_start = function(self) self.left, self.closeness = 0, 0 end,
  on_event = function(self, name, brick)
    if name ~= "cleared" then return end
    self.left, self.x, self.y = LINGER, center(brick)
  end,
  on_tick = function(self, dt)
    self.left = self.left - dt
    watch(self)
    self.closeness = math.max(0, math.min(self.closeness + (self.left > 0 and 5 or -2) * dt / game.speed, 1))
    local share = self.closeness * self.closeness * (3 - 2 * self.closeness)
    camera.zoom = 1 + (ZOOM - 1) * share
    -- This leaves the target where it is on the screen at first, and then draws it to the middle.
    local pull = 1 - (1 - share) / camera.zoom
    camera.x, camera.y = 400 + (self.x - 400) * pull, 300 + (self.y - 300) * pull
    game.speed = 1 + (SLOW - 1) * math.min(2 * self.closeness, 1)
  end,
}
