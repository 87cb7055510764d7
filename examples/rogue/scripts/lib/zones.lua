-- The three zones of a dive. Each has four reefs and then a boss.

---@class Zone
---@field name string
---@field backdrop string
---@field shades string[] five colours for bricks, each close to the next
---@field speed number the ball's

local zones = { LEVELS = 5 }

---@type Zone[]
zones.all = {
  {
    name = "The Shallows", backdrop = "shallows", speed = 390,
    shades = { "#3fd6c0", "#9be38a", "#ffd966", "#ff9d66", "#ff6f7d" },
  },
  {
    name = "The Twilight", backdrop = "twilight", speed = 410,
    shades = { "#46d3f0", "#549cff", "#8a7bff", "#c66ef5", "#ff6fc0" },
  },
  {
    name = "The Abyss", backdrop = "abyss", speed = 430,
    shades = { "#7a5cf0", "#c04fd6", "#f04f86", "#ff7a4d", "#ffc24d" },
  },
}

---@param depth integer a level's number
---@return Zone
function zones.at(depth) return zones.all[math.min((depth - 1) // zones.LEVELS + 1, #zones.all)] end

---@param depth integer
---@return integer
function zones.fathoms(depth) return 100 * depth end

return zones
