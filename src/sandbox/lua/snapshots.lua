-- Takes and restores snapshots of every table and local that scripts hold. Nothing here recurses or calls a metamethod,
-- whatever shape the data has.
local engine, helpers, globals = ...
local next, type = next, type
local shallow, assign, queue_contents = engine.shallow, engine.assign, engine.queue_contents
local getupvalue, setupvalue, upvalueid = debug.getupvalue, debug.setupvalue, debug.upvalueid
local getmetatable, setmetatable = debug.getmetatable, engine.set_metatable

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

---Calls `on_table(t)` and `on_local(f, index, value)` once for each table and local reachable from the roots.
---@param roots table
---@param on_table fun(t: table)
---@param on_local fun(f: function, index: integer, value: any)
function engine.walk(roots, on_table, on_local)
  local seen = { [roots] = true, [of_strings] = true, [stand_ins] = true }
  local waiting, count = { stand_ins, of_strings, roots }, 3
  while count > 0 do
    local item = waiting[count]
    count = count - 1
    if type(item) == "table" then
      on_table(item)
      count = queue_contents(item, seen, sealed, waiting, count)
    else
      for index = 1, 255 do
        local name, value = getupvalue(item, index)
        -- A function that is not written in Lua has upvalues without names.
        if not name or name == "" then break end
        local cell = upvalueid(item, index)
        if not seen[cell] then
          seen[cell] = true
          on_local(item, index, value)
          local kind = type(value)
          if (kind == "table" or kind == "function") and not seen[value] and not sealed[value] then
            count = count + 1
            seen[value], waiting[count] = true, value
          end
        end
      end
    end
  end
end

function helpers.snapshot(roots)
  local tables, locals, in_tables, in_locals, values = {}, {}, 0, 0, 0
  engine.walk(roots, function(t)
    local copy, size = shallow(t)
    tables[in_tables + 1], tables[in_tables + 2], tables[in_tables + 3] = t, copy, getmetatable(t) or false
    in_tables, values = in_tables + 3, values + size
  end, function(f, index, value)
    locals[in_locals + 1], locals[in_locals + 2], locals[in_locals + 3] = f, index, value
    in_locals = in_locals + 3
  end)
  local heap = { tables = tables, locals = locals, in_locals = in_locals, numbered = engine.numbers.count }
  -- The cost and size estimates decide how far apart snapshots are, so a recording's rewinds depend on them.
  local count = in_tables // 3
  return heap, values + count * 4 + in_locals, values * 36 + count * 160 + in_locals * 24
end

function helpers.restore(heap)
  local tables, locals = heap.tables, heap.locals
  for at = 1, #tables, 3 do
    assign(tables[at], tables[at + 1])
    setmetatable(tables[at], tables[at + 2] or nil)
  end
  for at = 1, heap.in_locals, 3 do
    setupvalue(locals[at], locals[at + 1], locals[at + 2])
  end
  for value, number in next, engine.numbers.of do
    if number > heap.numbered then engine.numbers.of[value] = nil end
  end
  engine.numbers.count = heap.numbered
end
