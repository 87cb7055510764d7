-- Defines the scripts' `table` library. Every call is bounded in time, and `sort` is stable.
local engine, _, globals = ...
local type, error, tonumber = type, error, tonumber
local insert, remove, move, concat = table.insert, table.remove, table.move, table.concat
local metatable_of, rawget = debug.getmetatable, rawget

-- A list with more entries than this does not fit in the scripts' memory.
local LONGEST = 1 << 24

local library = { pack = table.pack, unpack = table.unpack }
globals.table = library

---@param first any
---@param last any
---@param name string
local function check_span(first, last, name)
  if (tonumber(last) or 0) - (tonumber(first) or 0) * 1.0 > LONGEST then
    error("`table." .. name .. "` would go through more entries than the limit, 16,777,216", 0)
  end
end

---@param list any
---@param name string
---@return integer
local function length_of(list, name)
  if type(list) ~= "table" then error("`table." .. name .. "` takes a table, not " .. engine.sort_of(list), 0) end
  local length = #list
  if type(length) ~= "number" or length > LONGEST or length < 0 then check_span(0, LONGEST + 1, name) end
  return length
end

---Returns the list, or a proxy of fixed length if it has `__len`. Lua's own functions would call `__len` again, and
---might get another answer.
---@param list table
---@param length integer
---@return table
local function steady(list, length)
  local meta = metatable_of(list)
  if not meta or rawget(meta, "__len") == nil then return list end
  return setmetatable({}, { __index = list, __newindex = list, __len = function() return length end })
end

function library.insert(list, ...) insert(steady(list, length_of(list, "insert")), ...) end

function library.remove(list, ...) return (remove(steady(list, length_of(list, "remove")), ...)) end

function library.concat(list, between, first, last)
  local length = length_of(list, "concat")
  check_span(first or 1, last or length, "concat")
  return (concat(list, between, first, last or length))
end

function library.move(from, first, last, ...)
  check_span(first or 1, last or 1, "move")
  return (move(from, first, last, ...))
end

---@param a any
---@param b any
---@return boolean
local function less(a, b) return a < b end

-- Sorts by merging, since Lua's own sort may choose its pivots by the clock.
function library.sort(list, before)
  local length = length_of(list, "sort")
  before = before or less
  if type(before) ~= "function" then error("`table.sort` takes a function to compare with", 0) end
  local from, to, width = move(list, 1, length, 1, {}), {}, 1
  while width < length do
    for start = 1, length, 2 * width do
      local left, middle = start, start + width
      local right, last = middle, middle + width <= length and middle + width - 1 or length
      for at = start, last do
        if left < middle and (right > last or not before(from[right], from[left])) then
          to[at], left = from[left], left + 1
        else
          to[at], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  move(from, 1, length, 1, list)
end
