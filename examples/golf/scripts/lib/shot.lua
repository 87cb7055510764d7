-- What the player, the guide and the bot need to know about a stroke.
local shot = {
  TOP_SPEED = 620,
  CHARGE = 1.4, -- The seconds in which the power rises while fire is held. Then it falls again.
}

---Whether a stroke may be played now.
---@return boolean
function shot.is_due() return sequence.name(rules.round) == "play" and rules.round.ball.resting end

---The speed at which the ball leaves from where it lies.
---@param power number from 0 to 1
---@return number
function shot.speed(power) return power * shot.TOP_SPEED * rules.lie.power end

return shot
