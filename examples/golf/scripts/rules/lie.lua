-- Slows the ball by what it lies on: grass, sand, wood, water or nothing.
local AIR = { drag = 0, brake = 0 }
local WATER = { drag = 14, brake = 0 }
local OTHER = { drag = 0.5, brake = 40 }

return Rule {
  state = { kind = "fairway", power = 1, is_ground = true },
  on_tick = function(self)
    local ball = rules.round.ball
    local hit = game.cast { x = ball.x, y = ball.y, angle = 90, radius = ball.radius - 1, distance = 3 }
    local under = hit and hit.object --[[@as hb.Brick?]]
    local surface = under and (under.state.drag and under.state or OTHER) or AIR
    if sequence.name(rules.round) == "penalty" then surface = WATER end
    -- A write wakes the ball, so it would never rest if this ran in every tick.
    if ball.drag ~= surface.drag then ball.drag, ball.brake = surface.drag, surface.brake end
    self.kind, self.power, self.is_ground = under and under.kind, surface.power or 1, surface.top ~= nil
  end,
}
