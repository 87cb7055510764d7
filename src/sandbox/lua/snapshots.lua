-- Takes and restores snapshots of every table and local that scripts hold. Nothing here recurses or calls a metamethod,
-- whatever shape the data has.
local engine, helpers, globals = ...
local next, type, getmetatable = next, type, debug.getmetatable

-- Snapshots skip the engine's own functions and metatables, which no script can change.
local sealed = { [engine] = true, [helpers] = true, [_G] = true }
-- The standard libraries' tables are shared, and belong to no script file.
local of_strings = getmetatable ""
local shared = { [globals] = true, [of_strings] = true }
for _, value in next, globals do
  if type(value) == "function" then sealed[value] = true end
  if type(value) == "table" then
    shared[value], sealed[getmetatable(value) or sealed] = true, true
    for _, member in next, value do
      if type(member) == "function" then sealed[member] = true end
    end
  end
end
-- A pack's libraries may write to the stubs, as in `package.loaded[name] = module`, so snapshots include them.
local stand_ins = {}
engine.sealed, engine.shared, engine.stand_ins = sealed, shared, stand_ins

-- About this many tables are in the stock game.
local room = 1000

function helpers.snapshot(roots, earlier)
  local copies, locals, in_locals, tables, values, new_tables, new_values =
    engine.snapshot({ stand_ins, of_strings, roots }, sealed, earlier and earlier.copies or {}, room)
  room = tables
  local heap = { copies = copies, locals = locals, in_locals = in_locals, numbered = engine.numbers.count }
  local bytes = values * 36 + tables * 160 + in_locals * 24
  -- The cost and size estimates decide how far apart snapshots are, so a recording's rewinds depend on them.
  return heap, values + tables * 4 + in_locals, bytes, (values - new_values) * 36 + (tables - new_tables) * 112
end

function helpers.restore(heap)
  engine.restore(heap.copies, heap.locals, heap.in_locals)
  for value, number in next, engine.numbers.of do
    if number > heap.numbered then engine.numbers.of[value] = nil end
  end
  engine.numbers.count = heap.numbered
end
