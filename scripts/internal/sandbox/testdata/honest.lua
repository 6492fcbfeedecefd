-- Each line that this prints is compared with honest.out, which is what Lua 5.1.5 prints.
local function try(...) print((pcall(...))) end

-- assignment
local a, b = 1, 2; a, b = b, a; print(a, b)
local c, d, e = 1, 2, 3; c, d, e = d, e, c; print(c, d, e)
local t, i = { 10, 20, 30 }, 1; i, t[i] = i + 1, 99; print(i, t[1], t[2])
t[1], t[3] = t[3], t[1]; print(t[1], t[3])
local function three() return 1, 2, 3 end
a, b = three(); print(a, b); a, b, c, d = 0, three(); print(a, b, c, d); a, b = (three()); print(a, b)
g, h = 1, 2; g, h = h, g + h; print(g, h)
a = 1, print("extra"); t.x = three(); print(t.x)
local function fib(n) local x, y = 0, 1; for _ = 1, n do x, y = y, x + y end return x end; print(fib(50))
local x = 5; x = x > 3 and x * 2 or x; print(x); x = nil or x; print(x); x = { x }; print(x[1]); x = not x; print(x)
local y = 3; y = y + (function() return 1 end)() * y; print(y)
local z = "a"; z = "b" .. z .. z; print(z); z = #z == 3 and z:upper() or z; print(z)
local function swap(p, q) p, q = q, p; return p, q end; print(swap(1, 2))
local n1, n2, n3 = nil; print(n1, n2, n3)
for k = 1, 2 do local fresh; print(fresh); fresh = k end

-- closures and errors
local count = 0
local function bump() count = count + 1 end
pcall(error, "x"); bump(); print(count); count = 10; bump(); print(count)
local kept; pcall(function() local own = 7; kept = function() own = own + 1; return own end; error("x") end)
local pad1, pad2, pad3 = 1, 2, 3; print(kept(), kept(), pad1, pad2, pad3)
print(pcall(function() print(pcall(error, "in", 0)); error("out", 0) end)); bump(); print(count)
print(select(2, pcall(error, { code = 4 })).code); print(pcall(error)); print(pcall(assert, 1, 2)); print(pcall(assert, false, "no"))
print(select(2, pcall(function() error("here") end)):match(":%d+: here")); print(xpcall(function() error("a", 0) end, function(m) return m .. "b" end))
local fs = {}; for k = 1, 3 do fs[k] = function() return k end end; print(fs[1](), fs[2](), fs[3]())
fs = {}; local w = 0; while true do w = w + 1; local v = w; fs[w] = function() return v end; if w == 3 then break end end; print(fs[1](), fs[3]())
repeat local done = true until done
try(function() local five = 5; five.f = 1 end); try(function() local q; return q.f end); try(function() t[nil] = 1 end); try(function() return 1 < "2" end)
local function depth(n) if n == 0 then return 0 end return 1 + depth(n - 1) end; print(depth(3000))
local function tail(n) if n == 0 then return "done" end return tail(n - 1) end; print(tail(50000))
local function va(...) return select("#", ...), ... end; print(va(nil, nil)); print(select(-1, 1, 2, 3)); print((va()))

-- numbers
print(1 / 3, 0.1 + 0.2, 1e15, 1e100, 2 ^ 53, 100, -0.5, 3 % -2, -3 % 2, 5.5 % 2, 1 / 0, -1 / 0, 2 ^ 0.5, 1e-5, 123456789012)
print(tonumber("1e2"), tonumber(" 0x1F "), tonumber("010"), tonumber(".5"), tonumber("5."), tonumber(""), tonumber("1 2"), tonumber("1_0"), tonumber("z", 36), tonumber("11", 2), tonumber("ff", 16), tonumber(nil), tonumber({}))
print("10" + 1, "1e2" * 1, "010" + 0, " 5 " - 1, -"2", 1 .. 2, 0.1 + 0.2 .. "", math.huge, -math.huge, math.huge > 1e308, math.floor(-2.5), math.ceil(2.1), math.max(1, 5, 3), math.fmod(-7, 2), math.abs(-1), math.floor("2.5"))
print(math.modf(-2.5)); print(math.sqrt(16), math.pow(2, 10), math.min(2, -1), math.log10(1000), math.pi)
for k = 3, 1, -1 do print(k) end; for k = 1, 0 do print("never") end; for k = 0, 1, 0.5 do print(k) end

-- tables
t = { 5, 3, 8, 1 }; t[#t] = nil; table.sort(t); print(table.concat(t, ","), #t, table.remove(t), #t)
table.insert(t, 1, 0); table.insert(t, 9); print(table.concat(t, "-"), table.remove(t, 1), table.concat(t, "-", 2, 3), table.remove({}))
table.sort(t, function(p, q) return p > q end); print(unpack(t)); print(unpack({ 1, 2, 3 }, 2)); print(unpack({}, 1, 2))
t = {}; for k = 1, 20000 do t[#t + 1] = (k * 7919) % 20011 end; table.sort(t); print(#t, t[1], t[20000], #table.concat(t))
while #t > 0 do t[#t] = nil end; print(#t, next(t))
t = { 1, 2, 3, a = 1, b = 2 }; local seen = 0; for k in pairs(t) do t[k] = nil; seen = seen + 1 end; print(seen, next(t))
t = { [0] = "z", [-1] = "m", [1.5] = "h", [1e9] = "b", "one" }; seen = 0; for _ in pairs(t) do seen = seen + 1 end; print(seen, #t, t[0], t[1e9], table.maxn(t), table.getn(t))
t = { 1, 2, nil, 4 }; seen = 0; for _ in ipairs(t) do seen = seen + 1 end; print(seen)
t = { three(), three() }; print(#t); t = { [1] = "a", [2] = "b", [true] = 1 }; print(#t, t[true]); t = {}; t[1000000] = 1; print(t[1000000], #t)
t = { "b", "a", "B" }; table.sort(t); print(table.concat(t)); try(table.sort, { 1, "a" }); try(table.concat, { {} })

-- metatables
local Point = {}; Point.__index = Point
function Point.new(v) return setmetatable({ v = v }, Point) end
function Point:double() return self.v * 2 end
Point.__add = function(p, q) return Point.new(p.v + q.v) end
Point.__eq = function(p, q) return p.v == q.v end
Point.__lt = function(p, q) return p.v < q.v end
Point.__le = function(p, q) return p.v <= q.v end
Point.__tostring = function(p) return "P" .. p.v end
Point.__concat = function(p, q) return tostring(p) .. "+" .. tostring(q) end
Point.__call = function(p, k) return p.v + k end
Point.__unm = function(p) return Point.new(-p.v) end
local p, q = Point.new(1), Point.new(2)
print((p + q):double(), p == Point.new(1), p < q, p >= q, tostring(p), "a" .. p, p .. "b" .. "c", p(4), -q, getmetatable(p) == Point, rawequal(p, p))
t = { q, p }; table.sort(t); print(t[1])
local log = {}; t = setmetatable({}, { __index = function(_, k) return k .. "!" end, __newindex = function(o, k, v) log[#log + 1] = k; rawset(o, k, v) end })
t.a = 1; t.a = 2; t[1] = 3; print(t.a, t.b, rawget(t, "b"), table.concat(log))
local back = {}; t = setmetatable({}, { __newindex = back }); t.k = 1; print(t.k, back.k)
t = setmetatable({}, { __metatable = "locked" }); print(getmetatable(t)); try(setmetatable, t, {})

-- strings
function string.trim(s) return (s:gsub("^%s*(.-)%s*$", "%1")) end; print(("  hi "):trim())
print(("hello"):sub(2, -2), ("hello"):sub(-3), ("hello"):sub(0), ("hello"):sub(4, 2), ("abc"):byte(), ("abc"):byte(1, -1)); print(("é"):upper(), #"é", ("ab"):rep(3), ("ab"):rep(-1), ("abc"):reverse(), string.char(72, 105), string.len(123))
print(("hit @Puncher1 2d6"):match("@(%a+)(%d+) (%d)d(%d)")); print(("a.b"):find(".", 1, true)); print(("abc"):find("b()")); print(("abc"):find("", 10)); print(("abc"):find("^b")); print(("abc"):find("c$", -1))
print(("a,b,,c"):gsub(",", ";", 2)); print(("abc"):gsub("", "-")); print(("abc"):gsub("%w", "%0%0")); print(("abc"):gsub(".", { a = 1, b = false })); print(("abc"):gsub("b", "%%")); print(("abc"):gsub("^.", string.upper)); print(("a b"):gsub("%w*", "x"))
print(("f(a(b)c)d"):match("%b()")); print(("THE (quick) fox"):find("%f[%a]%a+", 5)); print(("abab"):match("(ab)%1")); print(("a]-^"):gsub("[]^-]", "#")); print(("x=1"):match("[^=]+$")); print(("aaa"):match("a-$"), ("b"):match("a?b"), ("A1 "):gsub("%U", "_"))
for key, value in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do print(key, value) end; for piece in ("a,,b"):gmatch("[^,]*") do print("[" .. piece .. "]") end
try(string.find, "a", "[a"); try(string.find, "a", "%"); try(string.match, "a", "(a"); try(string.gsub, "a", "a", "%2"); try(string.rep)
print(#(("word "):rep(2000):gsub("%s+", "")), select(2, ("x"):rep(5000):gsub(".", "y")))
print(("%d|%5d|%-5d|%05d|%+d|%x|%X|%o|%c|%i"):format(3.7, 42, 42, 42, 42, 255, 255, 8, 65, "7"))
print(("%f|%.2f|%8.3f|%e|%g|%g|%g|%.3g|%.0f|%%"):format(1.5, 1 / 3, math.pi, 12345.678, 0.1, 1e20, 1234567, 1234.5, 2.5))
print(("%s|%5s|%-5s|%.2s|%s|%q"):format("a", "b", "c", "long", 0.5, 'say "hi"\n')); try(string.format, "%d"); try(string.format, "%d", "x"); try(string.format, "%y", 1)
print("a" < "b", "Z" < "a", "\65\t\\", [[long
string]], type(print), type(nil), type({}), _VERSION)
