-- Finds the upgrades among the power-ups, and deals them. An upgrade is a power-up that lasts the game, and has this
-- `data`: its card's `text`, how many `copies` of it are in the deck, and the feat that will `unlock` it.
local Dice = require "dice"

local HAND = 3

local upgrades = {}

---@param list hb.PowerupInfo[]
---@return hb.PowerupInfo[]
local function only_upgrades(list)
  local found = {}
  for _, kind in ipairs(list) do
    if kind.lasts == "game" and kind.data then found[#found + 1] = kind end
  end
  return found
end

---@return hb.PowerupInfo[]
function upgrades.all() return only_upgrades(powerups.kinds()) end

---@param kind hb.PowerupInfo
---@return boolean
function upgrades.is_unlocked(kind)
  local feat = kind.data.unlock
  return not feat or (game.saved[feat.stat] or 0) >= feat.goal
end

---@param kind hb.PowerupInfo
---@return hb.Card
function upgrades.card(kind)
  return { label = kind.label, text = kind.data.text, color = kind.color, image = kind.image }
end

---Adds an upgrade to the run.
---@param name string
function upgrades.take(name)
  table.insert(rules.run.taken, name)
  powerups.grant(name)
end

---Takes cards off a deck, and passes over those that the hand already has.
---@param deck string[]
---@return string[]
local function draw_hand(deck)
  local hand, is_held, place = {}, {}, 1
  while #hand < HAND and deck[place] do
    if is_held[deck[place]] then
      place = place + 1
    else
      is_held[deck[place]] = true
      hand[#hand + 1] = table.remove(deck, place)
    end
  end
  return hand
end

---Deals all the offers of a run at once, from one deck. No card comes twice, so no offer depends on an earlier pick.
---@param seed integer|string
---@param count integer
---@param with_locked boolean
---@return string[][] hands
function upgrades.deal(seed, count, with_locked)
  local deck, hands = {}, {}
  for _, kind in ipairs(upgrades.all()) do
    for _ = 1, (with_locked or upgrades.is_unlocked(kind)) and (kind.data.copies or 1) or 0 do
      deck[#deck + 1] = kind.name
    end
  end
  deck = Dice.new(seed, "deck"):shuffled(deck)
  for place = 1, count do
    hands[place] = draw_hand(deck)
  end
  return hands
end

return upgrades
