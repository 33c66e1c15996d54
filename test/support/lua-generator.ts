/** Seeded generators of Lua. Each gives the body of a function that ends by itself and returns what it found. */
export function luaGenerators(seed: number) {
  let state = seed >>> 0;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(choices: readonly T[]): T => choices[below(choices.length)];
  const word = (words: string) => pick(words.split(' '));
  const any = (...makers: (() => string)[]) => pick(makers)();
  const some = (most: number, make: () => string, separator = ', ') =>
    Array.from({ length: below(most + 1) }, make).join(separator);
  const more = (most: number, make: () => string) => some(most, () => `, ${make()}`, '');

  const small = () => word('0 1 1 2 2 3 4 7 -1 -2 -9 1.5');
  const number = () =>
    any(small, () =>
      word(
        '0.1 .5 2.5 0.125 1e3 1e15 1e21 1e-5 1e308 123456.789 1234567.5 2147483647 4294967296 9007199254740993 0xff 010 0010 1/3 1/0 0/0 2^53 2^63 -2.675',
      ),
    );
  const numeral = () =>
    `"${word('10 -3 +4 010 08 0x1F -0x1 0b11 0o17 1e3 1.e2 1.5 .5 5. 1_0 0x1p4 0x.8p1 inf nan 1e999 \\32\\51\\10 \\r3 zz 9223372036854775808')}"`;
  const text = () =>
    pick([
      '""',
      '"a"',
      '"Ready"',
      '"a-b_c.d"',
      '"2/3 ready: (x) [y]"',
      '"v1.20.3"',
      '"Zürich 東京"',
      "'\\x41\\65\\t\\0\\u{41}\\z'",
      '"\\255\\195"',
      '[==[\nlong]]]==]',
      '"aaa bbb aaa"',
    ]);
  const field = () =>
    word('obj.spec.replicas obj.spec.ratio obj.spec.bytes obj.spec.name obj.spec.on obj.spec.absent obj.spec.list[2]');
  const scalar = () => any(number, number, numeral, text, field, () => word('nil true false'));
  const list = () => `{${some(5, () => any(small, small, text, () => 'nil'))}}`;
  const value = () => any(scalar, scalar, scalar, list);

  const operation = (depth: number, leaf = value): string => {
    const inner = () => operation(depth - 1, leaf);
    if (depth === 0) return leaf();
    return any(
      () => `${inner()} ${word('+ - * / % .. .. < <= > >= == ~= and or')} ${inner()}`,
      () => `(${inner()} ${word('+ * % .. and or')} ${inner()})`,
      () => `${word('- not #')} ${inner()}`,
      () => `${word('tonumber type')}(${inner()})`,
      leaf,
    );
  };

  const tableStep = () =>
    any(
      () => `t[${small()}] = ${scalar()}`,
      () => `t.${word('a b c')} = ${word('nil 1 false')}`,
      () => `table.insert(t, ${some(1, () => `${small()},`)} ${scalar()})`,
      () => `note(table.remove(t${more(1, small)}))`,
      () => `note(pcall(table.concat, t, "-"${more(2, small)}))`,
      () => `note(pcall(table.sort, t${some(1, () => ', function(a, b) return #tostring(a) < #tostring(b) end')}))`,
      () => `note(unpack(t${more(2, small)}))`,
      () => `note(#t, table.getn(t), table.maxn(t), next(t))`,
      () => `for k, v in ${word('pairs ipairs')}(t) do note(k, v) ${word('; t[k]=nil table.remove(t)')} end`,
    );

  const variable = () => word('a b c g t.x t[1]');
  const operand = () => any(variable, variable, small, () => word('nil false true "s" bump() both() t.none'));
  const logic = (depth: number): string =>
    depth === 0 || below(3) === 0
      ? any(operand, operand, () => `${operand()} == ${operand()}`)
      : `(${logic(depth - 1)} ${word('and or')} ${logic(depth - 1)})`;
  let labels = 0;
  const statement = (depth: number): string => {
    const block = () => some(3, () => statement(depth - 1), '; ');
    const simple = [
      () => `${variable()} = ${logic(2)}`,
      () => `${word('a b g t.x')}, ${word('c g t.x t[1]')} = ${operand()}${more(2, operand)}`,
      () => `note(${some(3, () => operation(1, operand))})`,
      () => `note(a, b, c, g, t.x, t[1], bump())`,
      () => `note(unpack({${some(2, () => `${operand()},`, ' ')} ${word('x= [4]= ')}${operand()}}, 1, 4))`,
    ];
    if (depth === 0) return any(...simple);
    return any(
      ...simple,
      () => `if ${logic(1)} then ${block()} elseif ${logic(1)} then ${block()} else ${block()} end`,
      () => `for i = ${small()}, ${small()}, ${word('1 2 -1 0.5')} do note(i); ${block()} end`,
      () => `repeat local done = true; ${block()} until done`,
      () => `while true do ${block()}; break end`,
      () => `do local ${word('a b c')} = ${operand()}; ${block()} end`,
      () =>
        `note(pcall(function(...) ${block()}; return ${word('... arg.n error("x") select("#",...)')} end${more(2, small)}))`,
      () => `note(xpcall(function() ${block()}; error({}) end, type))`,
      () => {
        const label = `next${labels++}`;
        return `for i = 1, 2 do if i == 1 then goto ${label} end ${block()} ::${label}:: end`;
      },
    );
  };

  const metatable = () =>
    `{${some(4, () => `__${word('index newindex call add mod unm len concat eq lt le tostring metatable')} = ${word('handler handler {1} "s"')}`)}}`;
  const patternItem = () =>
    any(
      () => word('a b . %a %d %s %w %p %l %u %x %c %S %W %. %- %g %f %z - / [a-c] [^%s] [%w-_] [%w_-] []x] [^]] [a-]'),
      () => word('%a+ %d* .- .* a? %s* [%w.]+ %b() %b[] () %1'),
      () => `(${word('%a+ . %d+ .- (a)(%a)')})`,
      () => word('( ) [ ] % ^ $ * + %0'),
    );
  const pattern = () => `"${some(1, () => '^')}${some(3, patternItem, '')}${some(1, () => '$')}"`;
  const directive = () =>
    `%${word('   - 0 +')}${word('  5 12')}${word('  .0 .2 .14')}${word('d d i s s f f g e x X q c o v % y')}`;

  return {
    closed: {
      operators: () => `return ${operation(3)}`,
      powers: () => `return (${number()}) ^ ${word('0 1 2 3 10 -1 -2 0.5 31')}`,
      base: () =>
        `return ${word('tonumber tonumber tostring select unpack type rawequal rawget next assert pcall ipairs error getmetatable')}(${some(3, () => any(value, small))})`,
      tables: () => `local t = ${list()}; ${some(6, tableStep, '; ')}; return #t`,
      statements: () =>
        `local a, b, c = 1, false, "c"; local t = {2, x = 3}; g = 4; local n = 0
         local function bump() n = n + 1; return n end; local function both() return nil, 5 end
         ${some(5, () => statement(2), ';\n')}; return a, b, c, g, n`,
      metatables: () =>
        `local function handler(...) note(select("#", ...)); return ${scalar()} end; local m = ${metatable()}
         local x, y = setmetatable({}, m), setmetatable({}, ${word('m m {}')}); x.k = 1
         return ${operation(1, () => any(() => word('x y x y tostring(x)=="" x[1] x.k x(1) getmetatable(x)'), small))}`,
      dates: () =>
        any(
          () =>
            `return require("os").date("!${some(3, () => `%${word('a A b B c d F H I j m M p P S w x X y Y z Z T %')}`)}", ${word('0 86399 1709634030 -1 4e9 1.5')})`,
          () =>
            `return require("os").time({year = 2024, month = ${any(small, numeral)}, day = ${small()}, ${word('hour min sec')} = ${small()}})`,
        ),
    },
    open: {
      strings: () =>
        `return string.${word('sub sub byte byte len upper lower reverse rep')}(${any(text, text, scalar)}${some(2, () => `, ${any(small, small, small, () => 'nil')}`, '')})`,
      patterns: () =>
        any(
          () =>
            `return (${text()}):${word('find match')}(${pattern()}${some(1, () => `, ${small()}${some(1, () => ', true')}`)})`,
          () =>
            `return (${text()}):gsub(${pattern()}, ${word('"<%0>" "%1%%" "%2" "%x%" {a=1,Ready=true} tostring type 3')}${more(1, small)})`,
          () => `for a, b in (${text()}):gmatch(${pattern()}) do note(a, b) end`,
        ),
      formats: () =>
        `return string.format("${some(2, directive, '|')}"${some(3, () => `, ${any(number, scalar)}`, '')})`,
      math: () =>
        `return math.${word('abs ceil floor sqrt fmod mod modf frexp max min deg rad')}(${some(2, () => any(number, number, numeral))})`,
      coroutines: () =>
        `local co; co = coroutine.create(function(...) note(coroutine.status(co), ...); ${some(2, () => `note(coroutine.yield(${some(2, small)}))`, '; ')}; return ${word('1 error("x") nil')} end)
         for i = 1, 4 do note(coroutine.resume(co, i, ${small()})); note(coroutine.status(co)) end`,
    },
    /** A valid script with one token dropped, doubled or replaced. It may not end, or even compile. */
    damaged: (source: string) => {
      const tokens = source.match(/"[^"]*"|[\w.]+|\S/g) ?? [];
      const at = below(tokens.length);
      const stray = () => word('; , ( ) end = // ~ & :: ... break return goto 0x 1e [[ --[= \\ # \n( local');
      tokens.splice(at, 1, ...pick([[], [tokens[at], tokens[at]], [stray()], [tokens[at], stray()]]));
      return tokens.join(' ').replace(/([=~<>:]) ([=:])/g, '$1$2');
    },
  };
}
