-- Keeps the statistics in `game.saved`, and tells when one of them unlocks an upgrade. Practice does not count.
local upgrades = require "upgrades"

local COUNTED_EVENTS = { run_began = "dives", pearl_caught = "pearls", blast = "blasts" }

---@param stat string
---@param value integer
local function raise(stat, value)
  if rules.run.mode ~= "practice" then game.saved[stat] = math.max(game.saved[stat] or 0, value) end
end

---@param stat string
local function count(stat) raise(stat, (game.saved[stat] or 0) + 1) end

---@param self table
local function take_stock(self)
  raise("best_score", game.score)
  local daily = game.saved.daily
  if rules.run.mode == "daily" and not (daily and daily.date == rules.run.seed and daily.score >= game.score) then
    game.saved.daily = { date = rules.run.seed, score = game.score }
  end
  for name in pairs(self.locked) do
    if upgrades.is_unlocked(powerups.kind(name)) then
      self.locked[name], self.unlocked[#self.unlocked + 1] = nil, name
      game.emit("unlocked", { name = name })
    end
  end
end

return Rule {
  order = 8,
  continues = true,
  state = { locked = {}, unlocked = {} },
  interval = 1,
  on_interval = take_stock,
  on_stop = take_stock,
  on_brick_break = function() count "bricks" end,
  on_event = function(self, name, data)
    if COUNTED_EVENTS[name] then count(COUNTED_EVENTS[name]) end
    if name == "run_began" then
      for _, kind in ipairs(upgrades.all()) do
        self.locked[kind.name] = not upgrades.is_unlocked(kind) or nil
      end
    elseif name == "level_ready" then
      raise("deepest", game.level.index)
    elseif name == "combo" then
      raise("best_combo", data.count)
    elseif name == "boss_beaten" then
      count(data.kind)
    end
  end,
}
