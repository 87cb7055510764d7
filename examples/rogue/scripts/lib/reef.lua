-- Makes the level for a depth out of the run's seed: a layout, the zone's colours, hit points and cargo.
local Dice = require "dice"
local Plan = require "plan"
local colors = require "colors"
local zones = require "zones"

---@class Layout
---@field name string
---@field draw fun(plan: Plan, dice: Dice)

---@type Layout[]
local LAYOUTS = {
  require "layouts.coral", require "layouts.hive", require "layouts.jellies", require "layouts.kelp",
  require "layouts.nautilus", require "layouts.scallop", require "layouts.shoal", require "layouts.starfish",
  require "layouts.swell", require "layouts.temple", require "layouts.whirlpool", require "layouts.wreck",
}
local CARGO = { "blast", "zap", "darts", "venom", "minnow", "pearls" }
local BRICKS_PER_CARGO = 9

local reef = {}

---The hit points of all bricks of a reef together. Layouts with few bricks get tougher ones.
---@param depth integer
---@return number
local function bulk(depth) return 48 + 7 * depth + 2.4 * depth ^ 2 end

---@param seed integer|string
---@param depth integer
---@return Layout
function reef.layout(seed, depth)
  local reefs_above = depth - 1 - depth // zones.LEVELS
  return Dice.new(seed, "route"):shuffled(LAYOUTS)[reefs_above % #LAYOUTS + 1]
end

---@param piece Piece
---@param color string
---@param hp integer
---@return hb.Brick
local function add_brick(piece, color, hp)
  local fields, look = piece.shape, piece.look
  if look.rock then
    fields.breakable, fields.color, fields.points = false, colors.rock, 0
  else
    fields.hp, fields.color, fields.points = hp, color, 10 * hp
  end
  if look.turn then
    local dx, dy = look.turn.x - fields.x, look.turn.y - fields.y
    fields.pivot = { Plan.polar(0, 0, math.sqrt(dx * dx + dy * dy), math.deg(math.atan(dy, dx)) - (fields.angle or 0)) }
    fields.x, fields.y, fields.spin = look.turn.x, look.turn.y, look.turn.spin
  elseif look.sway then
    fields.kind, fields.state = "swaying", { sway = look.sway }
  end
  return bricks.add(fields)
end

---@param plan Plan
---@return number hits what it takes to clear, if a plain brick takes one
local function weigh(plan)
  local weight = 0
  for _, piece in ipairs(plan.pieces) do
    weight = weight + (piece.look.rock and 0 or piece.look.hard and 2 or 1)
  end
  return weight
end

---@param seed integer|string
---@param depth integer
function reef.build(seed, depth)
  local dice, plan, shades = Dice.new(seed, "reef " .. depth), Plan.new(), zones.at(depth).shades
  reef.layout(seed, depth).draw(plan, dice)
  local toughness, is_reversed, holds = bulk(depth) / weigh(plan), dice:sign() < 0, {}
  for _, piece in ipairs(plan.pieces) do
    local shade = ((piece.look.shade or 1) - 1) % #shades + 1
    local hp = math.max(1, math.floor(toughness * (piece.look.hard and 2 or 1) + 0.5))
    local brick = add_brick(piece, shades[is_reversed and #shades + 1 - shade or shade], hp)
    if brick.breakable and math.min(brick.w, brick.h) >= 18 then holds[#holds + 1] = brick end
  end
  local cargo = dice:shuffled(CARGO)
  for place, brick in ipairs(dice:shuffled(holds)) do
    if place > #plan.pieces // BRICKS_PER_CARGO then break end
    brick.state.cargo = cargo[place % #cargo + 1]
  end
end

---@param depth integer
---@return hb.LevelDef
function reef.level(depth)
  local zone = zones.at(depth)
  return {
    -- A level's name takes no `values`, so each of these has an entry of its own in a catalogue.
    name = zones.fathoms(depth) .. " fathoms",
    background = { file = zone.backdrop },
    ball = { speed = zone.speed },
    build = function() reef.build(rules.run.seed or game.seed, depth) end,
  }
end

return reef
