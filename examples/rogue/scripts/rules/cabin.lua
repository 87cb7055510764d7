-- The menu that opens before a serve: the upgrades so far, the logbook, and the second diver.
local colors = require "colors"
local logbook = require "logbook"
local upgrades = require "upgrades"

local CARDS_PER_PAGE = 8

---@param first integer the place in the list at which this page begins
local function show_kit(first)
  local taken, cards = rules.run.taken, {}
  for place = first, math.min(first + CARDS_PER_PAGE - 1, #taken) do
    cards[#cards + 1] = upgrades.card(powerups.kind(taken[place]))
  end
  game.choose {
    title = "Your upgrades",
    options = #cards > 0 and cards or { "None yet" },
    on_pick = function()
      if taken[first + CARDS_PER_PAGE] then show_kit(first + CARDS_PER_PAGE) end
    end,
  }
end

local function open()
  local crew = assert(rules.crew)
  game.choose {
    title = "Cabin",
    options = {
      { label = "Back", color = colors.force, image = logbook.icon "dive" },
      { label = "Your upgrades", color = colors.minnow, image = logbook.icon "kit" },
      {
        label = crew.divers == 1 and "Second diver joins" or "Second diver leaves",
        color = colors.divers[2], image = logbook.icon "divers",
      },
      { label = "Logbook", color = colors.pearls, image = logbook.icon "logbook" },
    },
    on_pick = function(index)
      if index == 2 then
        show_kit(1)
      elseif index == 3 then
        crew.divers = 3 - crew.divers
        game.emit "crew_changed"
      elseif index == 4 then
        logbook.show(function() end)
      end
    end,
  }
end

return Rule {
  on_key = function(_, key, action)
    local ball = balls.all()[1]
    if (action == "down" or key == "mouse_right") and ball and ball.held then open() end
  end,
}
