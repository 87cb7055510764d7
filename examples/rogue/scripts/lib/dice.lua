-- Dice that depend on a seed alone. `math.random` is rolled by everything that happens in play, so two players
-- of one daily dive would soon see different numbers.

---@class Dice
---@field state integer
local Dice = {}
Dice.__index = Dice

---Each `purpose` gets numbers of its own from the same seed.
---@param seed integer|string
---@param purpose string
---@return Dice
function Dice.new(seed, purpose)
  local state = 0
  for _, byte in utf8.codes(seed .. "/" .. purpose) do
    state = (state ~ byte) * 0x100000001b3
  end
  return setmetatable({ state = state }, Dice)
end

---A whole number from `low` to `high`, by SplitMix64.
---@param low integer
---@param high integer
---@return integer
function Dice:roll(low, high)
  self.state = self.state + 0x9e3779b97f4a7c15
  local bits = (self.state ~ self.state >> 30) * 0xbf58476d1ce4e5b9
  bits = (bits ~ bits >> 27) * 0x94d049bb133111eb
  return low + ((bits ~ bits >> 31) >> 1) % (high - low + 1)
end

---@return integer -1 or 1
function Dice:sign() return self:roll(0, 1) * 2 - 1 end

---@generic T
---@param list T[]
---@return T[] copy
function Dice:shuffled(list)
  local copy = { table.unpack(list) }
  for last = #copy, 2, -1 do
    local other = self:roll(1, last)
    copy[last], copy[other] = copy[other], copy[last]
  end
  return copy
end

return Dice
