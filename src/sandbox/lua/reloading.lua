-- On a hot reload, carries the changes that the game has made to a file's locals and tables over to the new code. A
-- baseline records their values at load time, so whatever differs from it was changed during play.
local engine, helpers = ...
local next, type, rawget, rawset, rawequal, rawlen = next, type, rawget, rawset, rawequal, rawlen
local getupvalue, setupvalue, upvalueid = debug.getupvalue, debug.setupvalue, debug.upvalueid
local getmetatable, ordered_keys, number_type = debug.getmetatable, engine.ordered_keys, math.type

-- A table belongs to the first file that reaches it. Each file is processed after the files that it requires.
local claimed = setmetatable({}, engine.weak_keys)

---@param a any
---@param b any
---@return boolean
local function same(a, b) return rawequal(a, b) or (type(a) == "number" and a ~= a and b ~= b) end

function helpers.baseline(chunk, env, value)
  local base = { env = env, value = value, tables = {}, copies = {}, locals = {}, named = {} }
  local queue, seen, cells, uses = {}, {}, {}, {}
  local function reach(item)
    local kind = type(item)
    local is_own = kind == "table" and not (claimed[item] or engine.shared[item] or engine.sealed[item])
      or kind == "function" and debug.getinfo(item, "S").short_src == chunk
    if is_own and not seen[item] then
      seen[item], queue[#queue + 1] = true, item
    end
  end
  reach(env)
  reach(value)
  for _, item in ipairs(queue) do
    if type(item) == "table" then
      claimed[item], base.copies[item], base.tables[#base.tables + 1] = true, engine.shallow(item), item
      for _, key in ipairs((ordered_keys(item))) do
        reach(rawget(item, key))
      end
      if not rawequal(item, env) then reach(getmetatable(item)) end
    else
      for index = 1, debug.getinfo(item, "u").nups do
        local name, held = getupvalue(item, index)
        local id = upvalueid(item, index)
        if not cells[id] then
          uses[name] = (uses[name] or 0) + 1
          cells[id] = { name = name .. uses[name], at_load = held }
          base.locals[#base.locals + 1], base.named[cells[id].name] = cells[id], cells[id]
          reach(held)
        end
        table.move({ item, index }, 1, 2, #cells[id] + 1, cells[id])
      end
    end
  end
  return base
end

---@param cell table a local of a baseline
---@return any
local function value_of(cell) return (select(2, getupvalue(cell[1], cell[2]))) end

---Returns a file's locals as they are now, by name.
---@param base table the file's baseline
---@param at_load table? its top-level locals as they were when it ran
---@return table<string, any>
function helpers.file_locals(base, at_load)
  local values = at_load and engine.shallow(at_load) or {}
  for _, cell in ipairs(base.locals) do
    local name = getupvalue(cell[1], cell[2])
    if name ~= "_ENV" and cell.name == name .. 1 then values[name] = value_of(cell) end
  end
  return values
end

---Returns the keys at which a table differs from its copy, and whether its list part seems to have changed length.
---@param t table
---@param copy table
---@return table<any, boolean>, boolean
local function changes(t, copy)
  local changed, in_list = {}, false
  for _, side in ipairs { t, copy } do
    for key in next, side do
      if not same(rawget(t, key), copy[key]) then
        changed[key], in_list = true, in_list or number_type(key) == "integer" and rawlen(t) ~= #copy
      end
    end
  end
  return changed, in_list
end

---Merges one file's old values into its new ones, and maps each old table or function to its new one in `successor`. A
---value that has already changed on the new side was set by a new `build`, and is kept.
---@param old table
---@param new table
---@param successor table
local function merge(old, new, successor)
  local queue = {}
  local function pair(before, after)
    if before == nil or before ~= before or successor[before] or rawequal(before, after) then return end
    if type(before) == "function" and type(after) == "function" then
      successor[before] = after
    elseif old.copies[before] and new.copies[after] then
      successor[before], queue[#queue + 1] = after, before
    end
  end
  pair(old.env, new.env)
  pair(old.value, new.value)
  for _, cell in ipairs(new.locals) do
    local former = old.named[cell.name]
    if former then
      pair(former.at_load, cell.at_load)
      if same(value_of(former), former.at_load) or not same(value_of(cell), cell.at_load) then
        setupvalue(former[1], former[2], value_of(cell))
      end
      -- The old and the new code share one upvalue, so that a pending timer of the old code still affects the new.
      for at = 1, #cell, 2 do
        debug.upvaluejoin(cell[at], cell[at + 1], former[1], former[2])
      end
    end
  end
  for _, before in ipairs(queue) do
    local after = successor[before]
    for _, key in ipairs((ordered_keys(old.copies[before]))) do
      pair(old.copies[before][key], new.copies[after][key])
    end
    pair(getmetatable(before), getmetatable(after))
    local played, was_resized = changes(before, old.copies[before])
    local built, is_rebuilt = changes(after, new.copies[after])
    -- A list that has grown or shrunk is kept whole, since its indices no longer match.
    for index = 1, was_resized and math.max(rawlen(before), rawlen(after)) or 0 do
      played[index] = true
    end
    for key in next, played do
      if not built[key] and not (is_rebuilt and number_type(key)) then rawset(after, key, rawget(before, key)) end
    end
  end
end

---Calls `on_table(t)` and `on_local(f, index, value)` for each table and local that the roots reach, once they have
---been called for what holds it.
---@param roots table
---@param on_table fun(t: table)
---@param on_local fun(f: function, index: integer, value: any)
local function walk(roots, on_table, on_local)
  local seen, waiting, count = {}, {}, 0
  ---@param value any
  local function reach(value)
    local kind = type(value)
    if (kind == "table" or kind == "function") and not seen[value] and not engine.sealed[value] then
      count = count + 1
      seen[value], waiting[count] = true, value
    end
  end
  reach { engine.stand_ins, getmetatable "", roots }
  while count > 0 do
    local item = waiting[count]
    count = count - 1
    if type(item) == "table" then
      on_table(item)
      for key, value in next, item do
        reach(value)
        reach(key)
      end
      reach(getmetatable(item))
    else
      for index = 1, 255 do
        local name, value = getupvalue(item, index)
        -- A function that is not written in Lua has upvalues without names.
        if not name or name == "" then break end
        if not seen[upvalueid(item, index)] then
          seen[upvalueid(item, index)] = true
          on_local(item, index, value)
          reach(value)
        end
      end
    end
  end
end

---@param baselines table[] each file's old baseline followed by its new one
function helpers.carry(baselines, roots, timers)
  local successor = {}
  for at = 1, #baselines, 2 do
    merge(baselines[at], baselines[at + 1], successor)
  end
  if next(successor) == nil then return end
  walk(roots, function(t)
    if rawequal(t, timers) then return end
    local moved = {}
    for key, value in next, t do
      if successor[value] then rawset(t, key, successor[value]) end
      if successor[key] then moved[key] = successor[key] end
    end
    for from, to in next, moved do
      if rawget(t, to) == nil then rawset(t, to, rawget(t, from)) end
      rawset(t, from, nil)
    end
    if successor[getmetatable(t)] then engine.set_metatable(t, successor[getmetatable(t)]) end
  end, function(f, index, value)
    if successor[value] then setupvalue(f, index, successor[value]) end
  end)
end

---Lists, in a fixed order, every plain value under the roots and every change that play has made in the files.
---@param take fun(values: any[], count: integer) receives the values in batches
---@param takes_all_keys boolean whether it lists keys that are tables or functions, as it does from simulation 3 on
function helpers.flatten(roots, baselines, take, takes_all_keys)
  for _, base in ipairs(baselines) do
    for _, cell in ipairs(base.locals) do
      if not same(value_of(cell), cell.at_load) then roots[#roots + 1] = { cell.name, value_of(cell) } end
    end
    for _, t in ipairs(base.tables) do
      local changed = {}
      for key in next, (changes(t, base.copies[t])) do
        changed[key] = { rawget(t, key) }
      end
      if next(changed) ~= nil then roots[#roots + 1] = changed end
    end
  end
  local flat, count, queue, place = {}, 0, { roots }, { [roots] = 1 }
  ---Returns the value itself, or for a table its number in the traversal (0 for a shared library table).
  ---@param value any
  ---@return any
  local function plain(value)
    if type(value) ~= "table" then return value end
    if not place[value] and not engine.shared[value] then
      queue[#queue + 1] = value
      place[value] = #queue
    end
    return place[value] or 0
  end
  for _, t in ipairs(queue) do
    local keys, plain_keys = ordered_keys(t)
    count = count + 1
    flat[count] = #keys
    for at = 1, takes_all_keys and #keys or plain_keys do
      flat[count + 1], flat[count + 2], count = plain(keys[at]), plain(rawget(t, keys[at])), count + 2
      if count > 4096 then
        take(flat, count)
        count = 0
      end
    end
  end
  take(flat, count)
end
