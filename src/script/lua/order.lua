-- `pairs` and `next` in a fixed order: the list, other numbers, strings, booleans, objects by age, and then the rest.
-- Lua's own order depends on addresses and on a table's past.
local engine, _, globals = ...
local next, type, rawget, rawlen, error, sort = next, type, rawget, rawlen, error, table.sort
local getmetatable, setmetatable, rank = debug.getmetatable, setmetatable, engine.rank

local UNORDERED = "`pairs` has no fixed order for keys that are tables or functions, so a replay may differ"

---@param a any
---@param b any
---@return boolean
local function less(a, b) return a < b end

---Appends sorted values to a list. A long sort goes through a Lua function, where the time limit can stop it.
---@param list any[]
---@param values any[]?
---@param by table? what each value stands for
local function append_sorted(list, values, by)
  if not values then return end
  sort(values, #values > 2000 and less or nil)
  local count = #list
  for i = 1, #values do
    list[count + i] = by and by[values[i]] or values[i]
  end
end

---A table's keys in order, and how many of them, from the first, have a fixed place.
---@param t table
---@return any[], integer
local function ordered_keys(t)
  local keys, length = {}, 0
  while rawget(t, length + 1) ~= nil do
    length = length + 1
    keys[length] = length
  end
  local numbers, strings, ranks, objects, others
  for key in next, t do
    local kind = type(key)
    if kind == "string" then
      strings = strings or {}
      strings[#strings + 1] = key
    elseif kind == "number" then
      if key < 1 or key > length or key % 1 ~= 0 then
        numbers = numbers or {}
        numbers[#numbers + 1] = key
      end
    elseif kind ~= "boolean" then
      local place = kind == "userdata" and rank(key)
      if place then
        ranks, objects = ranks or {}, objects or {}
        ranks[#ranks + 1], objects[place] = place, key
      else
        others = others or {}
        others[#others + 1] = key
      end
    end
  end
  append_sorted(keys, numbers)
  append_sorted(keys, strings)
  if rawget(t, false) ~= nil then keys[#keys + 1] = false end
  if rawget(t, true) ~= nil then keys[#keys + 1] = true end
  append_sorted(keys, ranks, objects)
  local fixed = #keys
  for i = 1, others and #others or 0 do
    keys[fixed + i] = others[i]
  end
  return keys, fixed
end
engine.ordered_keys = ordered_keys

---@param t any
---@param name string
---@return any[]
local function keys_for(t, name)
  if type(t) ~= "table" then error("`" .. name .. "` takes a table, not " .. engine.sort_of(t), 0) end
  local keys, fixed = ordered_keys(t)
  if #keys > fixed + 1 then engine.warn(UNORDERED) end
  return keys
end

function globals.pairs(t)
  local meta = getmetatable(t)
  local own = meta and rawget(meta, "__pairs")
  if own then
    local step, subject, first = own(t)
    return step, subject, first
  end
  local keys, at = keys_for(t, "pairs"), 0
  return function()
    while at < #keys do
      at = at + 1
      local value = rawget(t, keys[at])
      if value ~= nil then return keys[at], value end
    end
    return nil
  end, t, nil
end

-- The order of each table that `next` is walking. It holds for one tick, so that no snapshot needs it.
local walks

function engine.forget_walks() walks = setmetatable({}, { __mode = "k" }) end
engine.forget_walks()

function globals.next(t, key)
  if key == nil and type(t) == "table" and (rawlen(t) > 0 and rawget(t, 1) ~= nil or next(t) == nil) then
    walks[t] = nil
    if rawget(t, 1) == nil then return nil end
    return 1, rawget(t, 1)
  end
  local walk, tick = key ~= nil and walks[t] or nil, engine.tick()
  if not (walk and walk.tick == tick and walk.place[key]) then
    local subject = t
    if key ~= nil and type(t) == "table" and rawget(t, key) == nil then
      -- The key was cleared on the way, and its place is still wanted.
      subject = { [key] = true }
      for other in next, t do
        subject[other] = true
      end
    end
    walk = { keys = keys_for(subject, "next"), place = {}, tick = tick }
    for i = 1, #walk.keys do
      walk.place[walk.keys[i]] = i
    end
    walks[t] = walk
  end
  for i = (walk.place[key] or 0) + 1, #walk.keys do
    local value = rawget(t, walk.keys[i])
    if value ~= nil then return walk.keys[i], value end
  end
  return nil
end
