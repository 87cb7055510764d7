-- The menu that opens before a serve, where the second diver joins or leaves.
local colors = require "colors"
local ui = require "ui"

local function open()
  local crew = assert(rules.crew)
  game.choose {
    title = "Cabin",
    options = {
      { label = "Back" },
      {
        label = crew.divers == 1 and "Second diver joins" or "Second diver leaves",
        text = "Divers share their lives and upgrades.", color = colors.divers[2], image = ui.icon "divers",
      },
    },
    on_pick = function(index)
      if index == 1 then return end
      crew.divers = 3 - crew.divers
      game.emit "crew_changed"
    end,
  }
end

return Rule {
  on_key = function(_, key, action)
    local ball = balls.all()[1]
    if (action == "down" or key == "mouse_right") and ball and ball.held then open() end
  end,
}
