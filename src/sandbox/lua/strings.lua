-- Defines the scripts' `string` library. Every call is bounded in time, and the engine matches the patterns.
local engine, _, globals = ...
local type, error, select, tointeger, tonumber = type, error, select, math.tointeger, tonumber
local concat, unpack, search = table.concat, table.unpack, engine.search
local sub, rep, format, find, byte = string.sub, string.rep, string.format, string.find, string.byte

local library = {}
for name, original in next, string do
  library[name] = original
end
library.dump = nil
globals.string = library
getmetatable("").__index = library

---@param value any
---@param name string
---@return string
local function text_argument(value, name)
  if type(value) == "string" then return value end
  if type(value) == "number" then return value .. "" end
  error("`string." .. name .. "` takes a string, not " .. engine.sort_of(value), 0)
end

---@param value any
---@param name string
---@return integer
local function whole_argument(value, name)
  return tointeger(tonumber(value or false) or 0.5) or error("`string." .. name .. "` takes a whole number here", 0)
end

---Returns the index at which a search starts. A negative `from` counts from the end of the text.
---@param text string
---@param from any
---@param name string
---@return integer
local function start_of(text, from, name)
  from = from == nil and 1 or whole_argument(from, name)
  if from < 0 then from = #text + from + 1 end
  return from < 1 and 1 or from
end

---Returns a match's captures, or the whole match if the pattern has none.
---@param text string
---@param first integer?
---@param last integer?
---@param ... any
---@return any ...
local function captures(text, first, last, ...)
  if not first then return nil end
  if ... == nil then return sub(text, first, last) end
  return ...
end

function library.find(text, pattern, from, plain)
  text, pattern = text_argument(text, "find"), text_argument(pattern, "find")
  plain = plain or not find(pattern, "[%^$*+?.(%[%%-]")
  return search(text, pattern, start_of(text, from, "find"), plain and "plain" or nil)
end

function library.match(text, pattern, from)
  text = text_argument(text, "match")
  return captures(text, search(text, text_argument(pattern, "match"), start_of(text, from, "match")))
end

-- The iterator keeps its position in upvalues, so that snapshots include it.
function library.gmatch(text, pattern, from)
  text, pattern = text_argument(text, "gmatch"), text_argument(pattern, "gmatch")
  from = start_of(text, from, "gmatch")
  local ended
  return function()
    local found = { search(text, pattern, from, "caret") }
    if found[1] and found[2] == ended then found = { search(text, pattern, from + 1, "caret") } end
    if not found[1] then return nil end
    ended, from = found[2], found[2] + 1
    return captures(text, unpack(found))
  end
end

---Expands `%0` to `%9` and `%%` in a replacement string.
---@param template string
---@param whole string
---@param ... any
---@return string
local function expand(template, whole, ...)
  local parts, from = {}, 1
  while true do
    local mark = find(template, "%", from, true)
    parts[#parts + 1] = sub(template, from, (mark or 0) - 1)
    if not mark then return concat(parts) end
    local index = (byte(template, mark + 1) or 0) - 48
    local part = index == -11 and "%" or index == 0 and whole or index > 0 and index <= 9 and select(index, ...)
    parts[#parts + 1] = part or error("in a replacement, `%` goes before a capture's number or another `%`", 0)
    from = mark + 2
  end
end

function library.gsub(text, pattern, with, most)
  text, pattern = text_argument(text, "gsub"), text_argument(pattern, "gsub")
  most = most == nil and #text + 1 or whole_argument(most, "gsub")
  local kind = type(with)
  if kind ~= "table" and kind ~= "function" then with = text_argument(with, "gsub") end
  if byte(pattern) == 94 and most > 1 then most = 1 end
  local parts, count, from, ended = {}, 0, 1, nil
  while count < most do
    local found = { search(text, pattern, from) }
    if found[1] and found[2] == ended then found = { search(text, pattern, from + 1) } end
    if not found[1] then break end
    local whole = sub(text, found[1], found[2])
    local new
    if kind == "table" then
      new = with[captures(text, unpack(found))]
    elseif kind == "function" then
      new = with(captures(text, unpack(found)))
    else
      new = expand(with, whole, captures(text, unpack(found)))
    end
    parts[#parts + 1] = sub(text, from, found[1] - 1)
    parts[#parts + 1] = text_argument(new or whole, "gsub")
    count, ended, from = count + 1, found[2], found[2] + 1
  end
  parts[#parts + 1] = sub(text, from)
  return concat(parts), count
end

function library.rep(text, count, between)
  text, count = text_argument(text, "rep"), whole_argument(count, "rep")
  between = between == nil and "" or text_argument(between, "rep")
  local size = (#text + #between + 0.0) * count
  if size > 256 << 20 then error(engine.out_of_memory, 0) end
  return size > 0 and rep(text, count, between) or ""
end

function library.format(template, ...)
  template = text_argument(template, "format")
  local from = find(template, "p", 1, true) and 1
  while from do
    local _, last = find(template, "%%[-%d]*.?", from)
    if last and byte(template, last) == 112 then error("`%p` is not available, since addresses differ", 0) end
    from = last and last + 1
  end
  local values, count = { ... }, select("#", ...)
  for i = 1, count do
    local kind = type(values[i])
    if kind == "table" or kind == "function" then values[i] = engine.text_of(values[i]) end
  end
  return (format(template, unpack(values, 1, count)))
end

-- These `string.pack` options have the sizes of C's types, which are smaller on the web and on Windows.
local SIZED = { l = "i8", L = "I8", T = "I8", s = "s8" }
local gsub, pack, packsize, unpack_bytes = string.gsub, string.pack, string.packsize, string.unpack

---@param template any
---@return any
local function with_fixed_sizes(template)
  return type(template) == "string" and gsub(template, "[lLTs]%d?", SIZED) or template
end

function library.pack(template, ...) return (pack(with_fixed_sizes(template), ...)) end

function library.packsize(template) return (packsize(with_fixed_sizes(template))) end

function library.unpack(template, ...) return select(1, unpack_bytes(with_fixed_sizes(template), ...)) end
