-- A run: its seed, the offers that were dealt from it, and the upgrades that were taken. `mode` is "dive", "daily",
-- or "practice" for one that begins below the first level.
local colors = require "colors"
local difficulty = require "difficulty"
local ui = require "ui"
local upgrades = require "upgrades"

---@param self table
---@param mode string
local function begin(self, mode)
  self.mode, self.seed = mode, mode == "daily" and game.date or game.seed
  self.hands = upgrades.deal(self.seed, game.level.count - 1, mode == "daily")
  game.lives = game.lives + difficulty().extra_lives
  game.emit "run_began"
end

---@return hb.Card
local function daily_card()
  local daily = game.saved.daily
  local best = daily and daily.date == game.date and daily.score or nil
  return {
    label = "Daily dive", text = "The same dive for everyone on {date}.", note = best and "Your best: {score}",
    values = { date = game.date, score = best }, color = colors.zap, image = ui.icon "daily",
  }
end

---@param self table
local function ask_for_mode(self)
  game.choose {
    title = "Choose your dive",
    options = {
      { label = "Free dive", text = "New reefs and new offers.", color = colors.force, image = ui.icon "dive" },
      daily_card(),
      {
        label = "Two divers", text = "Dive with a friend, in a submarine each.",
        color = colors.divers[2], image = ui.icon "divers",
      },
    },
    on_pick = function(index)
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
      upgrades.take(hand[index])
      game.checkpoint()
      game.emit "rewarded"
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
        if self.hands[skipped][1] then upgrades.take(self.hands[skipped][1]) end
      end
    end
    local hand = self.hands[depth - 1]
    -- A level that is restarted does not pay again.
    if depth > self.rewarded and hand and #hand > 0 then return offer(self, hand) end
    game.emit "rewarded"
  end,
}
