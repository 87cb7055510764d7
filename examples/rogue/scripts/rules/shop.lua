-- Each pearl earns a piece of gold. Before a boss, the trader sells a life and two upgrades that were passed over.
local Dice = require "dice"
local colors = require "colors"
local ui = require "ui"
local upgrades = require "upgrades"
local zones = require "zones"

local LIFE_PRICE, UPGRADE_PRICE, UPGRADES_SOLD = 15, 25, 2

---@class Ware
---@field price integer
---@field upgrade? string it is a life without one
---@field is_sold? boolean

---@param depth integer
---@return Ware[]
local function stock(depth)
  local run, seen, names = assert(rules.run), {}, {}
  for _, name in ipairs(run.taken) do
    seen[name] = true
  end
  for place = 1, depth - 1 do
    for _, name in ipairs(run.hands[place] or {}) do
      if not seen[name] then seen[name], names[#names + 1] = true, name end
    end
  end
  local wares = { { price = LIFE_PRICE } }
  for _, name in ipairs(Dice.new(run.seed, "shop " .. depth):shuffled(names)) do
    if #wares > UPGRADES_SOLD then break end
    wares[#wares + 1] = { price = UPGRADE_PRICE + 5 * (depth // zones.LEVELS - 1), upgrade = name }
  end
  return wares
end

---@param ware Ware
---@param gold integer
---@return hb.Card
local function card_of(ware, gold)
  local card = ware.upgrade and upgrades.card(powerups.kind(ware.upgrade))
    or { label = "Hull Patch", text = "One more life.", color = colors.danger, image = ui.icon "air_tank" }
  card.note = ware.is_sold and "Sold" or "{price} gold"
  card.values, card.disabled = { price = ware.price }, ware.is_sold or ware.price > gold
  return card
end

---Every answer is stored at once, so that Continue neither takes a purchase back nor opens the shop again.
---@param self table
local function open(self)
  local cards = {}
  for place, ware in ipairs(self.wares) do
    cards[place] = card_of(ware, self.gold)
  end
  cards[#cards + 1] = { label = "Leave" }
  game.choose {
    title = "The trader  ·  {gold} gold",
    values = { gold = self.gold },
    options = cards,
    on_pick = function(index)
      local ware = self.wares[index]
      game.checkpoint()
      if not ware then
        self.wares = {}
        return game.emit "level_ready"
      end
      self.gold, ware.is_sold = self.gold - ware.price, true
      if ware.upgrade then upgrades.take(ware.upgrade) else game.lives = game.lives + 1 end
      open(self)
    end,
  }
end

return Rule {
  continues = true,
  state = { gold = 0, wares = {}, stocked_at = 0 },
  on_event = function(self, name)
    if name == "pearl_caught" then self.gold = self.gold + 1 end
    if name ~= "rewarded" then return end
    local depth = game.level.index
    if game.level.data and depth > self.stocked_at and rules.run.mode ~= "practice" then
      self.stocked_at, self.wares = depth, stock(depth)
    end
    if depth == self.stocked_at and #self.wares > 0 then return open(self) end
    game.emit "level_ready"
  end,
}
