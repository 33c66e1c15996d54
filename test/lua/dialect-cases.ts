// What Argo CD 3.4.3 does. dialect.test.ts holds the sandbox to these, and argocd.test.ts holds them to Argo CD.

const raises = (message: string) => `raises '<string>:1: ${message}'`;
const BAD_SYNTAX = 'does not compile';

/** The body of a function, and the report that `batchOf` makes of it. */
export const CLOSED = [
  // Numbers
  ['return 6 / 2, 2147483647 + 1, 1 / 3, "n=" .. obj.spec.replicas', "3 2147483648 0.3333333333333333 'n=3'"],
  [
    'return obj.spec.bytes * 2, 1e18, 1e19, 1234567.8, 0.00001',
    '10000000000 1000000000000000000 1e+19 1.2345678e+06 1e-05',
  ],
  ['return 1 / 0, 5 % 0, -5 % 3, 5.5 % 2, 2 ^ 3 ^ 2, -2 ^ 2', '+Inf NaN 1 1.5 512 -4'],
  ['return (-1) ^ 1e300, 2 ^ 1e19, 0.5 ^ 1e19', '1 +Inf 0'],
  ['return tonumber("1e3"), tonumber("1.5e3"), tonumber("0x10"), tonumber("08"), tonumber("5m")', 'nil 1500 16 8 nil'],
  ['return tonumber("-9223372036854775808"), tonumber("9223372036854775808")', '-9223372036854775808 nil'],
  ['return "10" + 5, "010" + 0, "10" == 10, "10" < "9"', '15 8 false true'],
  // Syntax
  ['return 7 // 2', BAD_SYNTAX],
  ['return 1 & 3', BAD_SYNTAX],
  ['return 1 << 3', BAD_SYNTAX],
  ['return 1 != 2', BAD_SYNTAX],
  ['local x <const> = 1', BAD_SYNTAX],
  ['return obj.goto', BAD_SYNTAX],
  ['goto nowhere', BAD_SYNTAX],
  ['\ufeffreturn 1', BAD_SYNTAX],
  ['for i = 1, 3 do if i == 2 then goto continue end note(i) ::continue:: end', '1 3'],
  ['return "\\x41\\u{41}\\65", [[\r\na\r\nb]], #"東京"', "'x41u{41}A' 'a\nb' 6"],
  ['local function f(...) return arg.n, arg[1] end return f(7, nil)', '2 7'],
  // Libraries
  ['return string, math, os, io, coroutine, debug, utf8', 'nil nil nil nil nil nil nil'],
  ['return table.unpack, table.pack, rawlen, table.getn({1, 2}), unpack({"a"})', "nil nil nil 2 'a'"],
  ['return ("a"):upper()', raises("attempt to index a non-table object(string) with key 'upper'")],
  ['local os = require("os") return os.date("!%F", 0), os.getenv, os.difftime', "'1970-01-01' nil nil"],
  ['return require("os").time({year = 2024, month = 3, day = 8})', '1709899200'],
  ['return require("os").time({year = "2024", month = "03", day = "08"})', '-62204155200'],
  // The object
  ['return #obj.spec.list, obj.spec.list[2], obj.spec.absent, obj.spec.on, obj.spec.name', "2 3 nil false 'Łódź'"],
  // Tables
  ['local t = {} t[10] = 1 return #t, #{1, nil, 3}', '10 3'],
  ['for k in pairs({b = 1, a = 2, 10}) do note(k) end', "1 'b' 'a'"],
  ['return type(table.concat({1})), table.concat({1, 2.5, "a"}, ", ")', "'number' '1, 2.5, a'"],
  ['local t = {} for i = 1, 3000 do t[i] = "x" end return table.concat(t, ",")', raises('registry overflow')],
  ['return setmetatable({}, {__index = function(_, key) return key .. "!" end}).a', "'a!'"],
  // Errors
  ['return obj.status.phase', raises("attempt to index a non-table object(nil) with key 'phase'")],
  ['return "a" .. obj.spec.on', raises('cannot perform concat operation between string and boolean')],
  ['return obj.spec.absent > 1', raises('attempt to compare number with nil')],
  ['for _ in ipairs(obj.status) do end', raises('bad argument #1 to ipairs (table expected, got nil)')],
  ['for i = "1", 2 do end', raises('for statement init must be a number')],
  [
    'local function f(n) return n == 0 and 0 or 1 + f(n - 1) end note(f(200)) f(300)',
    `200 ${raises('stack overflow')}`,
  ],
  // Faults of gopher-lua
  ['local a, b = 1, 2; a, b = b, a; return a, b', '2 2'],
  ['local x = "old"; x = obj.status and obj.status.phase; return x', "'old'"],
  ['local x = "old"; x = obj.status and obj.status.phase or "none"; return x', "'none'"],
  ['local n = 1; local function bump() n = n + 1 end; goto on; ::on:: bump(); return n', '1'],
  ['local n = 1; local function bump() n = n + 1 end; pcall(error, "x"); bump(); return n', '1'],
];

export const OPEN = [
  [
    'return ("a"):upper(), string.format("%d/%d", 2, obj.spec.replicas), ("%5.1f%%"):format(200 / 3)',
    "'A' '2/3' ' 66.7%'",
  ],
  ['return string.format("%d %s %d", 2.5, nil), string.format("%.0f", 2.5)', "'2 nil %!d(MISSING)' '2'"],
  ['return ("2024-03-05"):match("(%d+)-(%d+)-(%d+)")', "'2024' '03' '05'"],
  ['return ("a,b"):gsub(",", ";")', "'a;b' 1"],
  ['for word in ("a b"):gmatch("%a+") do note(word) end', "'a' 'b'"],
  ['return select("#", ("a"):match("b")), ("a"):find("[%w-_]"), ("x"):rep(2, ","), (""):rep(1e18)', "0 nil 'xx' ''"],
  ['return ("a-b"):match("[%w_-]+"), tostring((("a"):match("b"))), "1e3" + 0, tonumber("010")', "'a-b' 'nil' 1000 10"],
  ['return math.floor(2.5), math.huge, math.tointeger, string.pack', '2 1.7976931348623157e+308 nil nil'],
  ['return os.time({year = "2024", month = "03", day = "08"}), os.difftime(10, 3)', '1709899200 7'],
  ['return (pcall(require, "string")), type(io.stdin)', "false 'userdata'"],
  ['for v in coroutine.wrap(function() coroutine.yield(1) coroutine.yield(2) end) do note(v) end', '1 2'],
];

const NO_STATUS = { status: '', message: '' };
const INVALID = { status: 'Unknown', message: 'Lua returned an invalid health status' };
const FAILS = 'return obj.none.none';
const deleted = (more = {}) => ({ name: 'w', deletionTimestamp: '2024-03-05T10:20:30Z', ...more });

/** A whole script, Argo CD's verdict, and the object's metadata where that matters. */
export const VERDICTS = [
  ['return {status = "Suspended"}', { status: 'Suspended', message: '' }],
  ['return 1, {Status = "Degraded", MESSAGE = "é\\255", extra = {1}}', { status: 'Degraded', message: 'é\ufffd' }],
  ['return {status = "healthy"}', INVALID],
  ['return {message = "m"}', INVALID],
  ['hs = {status = "Healthy"}', NO_STATUS],
  ['return {}', NO_STATUS],
  ['return {"Healthy"}', NO_STATUS],
  ['return {status = "Healthy", message = 3}', NO_STATUS],
  ['return "Healthy"', 'error'],
  ['return {status = "Healthy", 1}', 'error'],
  ['return {status = "Healthy", log = print}', 'error'],
  ['local hs = {status = "Healthy"} hs.self = hs return hs', 'error'],
  [FAILS, { status: 'Progressing', message: 'Pending deletion' }, deleted()],
  [FAILS, 'error', deleted({ finalizers: ['argocd.argoproj.io/hook-finalizer'] })],
  [FAILS, 'error', deleted({ deletionTimestamp: null })],
].map(([script, verdict, metadata = { name: 'w' }]) => ({ script, verdict, metadata }));
