-- A run: its seed, the offers that were dealt from it, and the upgrades that were taken. `mode` is "dive", "daily",
-- or "practice" for one that begins below the first level.
local colors = require "colors"
local difficulty = require "difficulty"
local logbook = require "logbook"
local upgrades = require "upgrades"

---@param self table
---@param mode string
local function begin(self, mode)
  self.mode, self.seed = mode, mode == "daily" and game.date or game.seed
  self.hands = upgrades.deal(self.seed, game.level.count - 1, mode == "daily")
  game.lives = game.lives + difficulty().extra_lives
  game.emit "run_began"
end

---@param self table
---@param name string
local function take(self, name)
  self.taken[#self.taken + 1] = name
  powerups.grant(name)
end

---@param self table
local function ask_for_mode(self)
  game.choose {
    title = "Fathom",
    options = {
      { label = "Dive", text = "New reefs and new offers.", color = colors.force, image = logbook.icon "dive" },
      { label = "Daily dive", text = logbook.daily_text(), color = colors.zap, image = logbook.icon "daily" },
      {
        label = "Two divers", text = "Dive with a friend, in a submarine each.",
        color = colors.divers[2], image = logbook.icon "divers",
      },
      { label = "Logbook", text = "Your records and unlocks.", color = colors.pearls, image = logbook.icon "logbook" },
    },
    on_pick = function(index)
      if index == 4 then return logbook.show(function() ask_for_mode(self) end) end
      rules.crew.divers = index == 3 and 2 or 1
      begin(self, index == 2 and "daily" or "dive")
      -- The level was built from `game.seed`, and a daily dive needs another.
      if index == 2 then return game.go_to(1) end
      game.checkpoint()
      game.emit "crew_changed"
      game.emit "level_ready"
    end,
  }
end

---The reward for a level is offered as the next begins, so that Continue offers it again until it is taken.
---@param self table
---@param hand string[]
local function offer(self, hand)
  local cards = {}
  for place, name in ipairs(hand) do
    cards[place] = upgrades.card(powerups.kind(name))
  end
  game.choose {
    title = "Take one",
    options = cards,
    on_pick = function(index)
      self.rewarded = game.level.index
      take(self, hand[index])
      game.checkpoint()
      game.emit "level_ready"
    end,
  }
end

return Rule {
  order = -10,
  continues = true,
  state = { hands = {}, taken = {}, rewarded = 1 },
  on_start = function(self)
    local depth = game.level.index
    if not self.mode and depth == 1 then return ask_for_mode(self) end
    if not self.mode then
      begin(self, "practice")
      for skipped = 1, depth - 2 do
        if self.hands[skipped][1] then take(self, self.hands[skipped][1]) end
      end
    end
    local hand = self.hands[depth - 1]
    -- A level that is restarted does not pay again.
    if depth > self.rewarded and hand and #hand > 0 then return offer(self, hand) end
    game.emit "level_ready"
  end,
}
