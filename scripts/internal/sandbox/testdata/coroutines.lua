-- coroutines.out is what lua5.1 prints for this.
local create, resume, yield, status, wrap =
  coroutine.create, coroutine.resume, coroutine.yield, coroutine.status, coroutine.wrap
local function bare(ok, message) return ok, (tostring(message):gsub("%S+:%d+: ", "")) end

local co = create(function(a, b)
  local c, d, e = yield(a + b, nil)
  print(c, d, e)
  print(yield())
  local t = {yield(false)}
  local one = yield(#t)
  return one, nil, 3
end)
print(type(co), status(co), coroutine.running())
print(resume(co, 1, 2))
print(resume(co, "c"))
print(resume(co, 1, nil, nil))
print(resume(co, 7, 8, 9))
print(resume(co, "x", "y"))
print(status(co), resume(co))

local tail = wrap(function(...) return yield(...) end)
print(tail(1, 2))
print(tail(3, 4))
print(bare(pcall(tail)))
print(select("#", wrap(function() end)()), wrap(function() return math.max(1, 2) end)())

local function walk(n) if n > 0 then walk(n - 1) yield(n) walk(n - 1) end end
local sum = 0
for n in wrap(function() walk(10) end) do sum = sum + n end
print(sum)

local outer
outer = create(function()
  print(status(outer), coroutine.running() == outer, resume(outer))
  print(select(2, pcall(coroutine.running)) == outer)
  wrap(function() print(status(outer), resume(outer)) end)()
  print(bare(pcall(yield)))
  yield(status(outer))
end)
print(resume(outer))

for _, across in ipairs{
  function() return setmetatable({}, {__index = function() yield() end}).x end,
  function() table.sort({1, 2}, function() yield() end) end,
  function() for _ in function() yield() end do end end,
  function() ("x"):gsub(".", yield) end,
  function() local t; return t.x end,
  function() error("up", 2) end,
} do
  local failing = create(across)
  print(bare(resume(failing)))
  print(status(failing))
end

local shared, thrown, get = 0, {}
local keeper = create(function()
  local own = 1
  get = function() return own end
  shared = shared + 1
  yield()
  own = 2
  error(thrown)
end)
resume(keeper)
print(get(), select(2, resume(keeper)) == thrown, get())
shared = shared + 1
print(shared, (pcall(create, print)), (pcall(resume, 1)), (pcall(yield)))
print(os.time{year = 2001, month = 2, day = 3}, os.difftime(5, 3))
