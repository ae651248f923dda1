// What runtimes say when code fails by accident. An error's class is not enough: authors throw TypeError
// on purpose. A `name` group holds an identifier, which may be a word of the input that the tool quotes.

const JAVASCRIPT = [
  /(?:undefined|null) is not an object \(evaluating/,
  /Cannot (?:read|set) propert(?:y|ies) (?:'[^\n]{0,80}' )?of (?:undefined|null)/,
  /Cannot destructure |Cannot use 'in' operator|Cannot convert undefined or null to object/,
  /Cannot (?:create property|assign to read only property|convert object to primitive value|mix BigInt)/,
  /Cannot access '[\w$]+' before initialization|Assignment to constant variable/,
  /(?:^|: )(?<name>[\w$.[\]()?]{1,200}(?: value\)[\w$.()]{0,80})?) is not (?:a function|a constructor|(?:async )?iterable)/m,
  /\S(?:\.[\w$]+|\)) is not (?:a function|iterable)|is not iterable \(cannot read property/,
  /(?:^|: )(?<name>[\w$]{1,80}) is not defined$/m,
  /Invalid (?:array length|typed array length|string length|count value|time value|code point)(?::? [-+\w.]+)?$/m,
  /Maximum call stack size exceeded|Reduce of empty array with no initial value|Array buffer allocation failed/,
  /(?:toFixed\(\) digits|toPrecision\(\)|toString\(\) radix) (?:argument )?must be between/,
  /cannot be converted to a BigInt|Do not know how to serialize a BigInt|Converting circular structure to JSON/,
  /The (?:"[^"\n]{1,40}"|first) (?:argument|property) must be (?:of type|an instance of|one of type)[^\n]{0,200}Received/,
  /The value of "\w+" is out of range\. It must be/,
];

const PYTHON = [
  /'\w+' object (?:has no attribute|is not (?:subscriptable|iterable|callable|a mapping)|does not support|cannot be interpreted)/,
  /\b(?:list|string|tuple|list assignment|pop) index out of range|pop from (?:an )?empty (?:list|set|deque)/,
  /unsupported operand type\(s\)|can only concatenate|not supported between instances of|can't multiply sequence/,
  /unhashable type: |indices must be integers|object of type '\w+' has no len|argument of type '\w+' is not/,
  /(?:not enough|too many) values to unpack|cannot unpack non-iterable|is not JSON serializable/,
  /maximum recursion depth exceeded|referenced before assignment|cannot access local variable/,
  /\bname '(?<name>\w+)' is not defined/,
  /\(\) (?:missing \d+ required (?:positional|keyword-only) argument|got an unexpected keyword argument)/,
  /\(\) (?:arg is an empty sequence|iterable argument is empty|arg 3 must not be zero)|slice step cannot be zero/,
  /cannot fit 'int' into an index-sized integer|int too large to convert to/,
  /\b(?:float|integer) (?:floor )?(?:division|modulo|division or modulo) by zero/,
  /^(?:Key|Index|Attribute|UnboundLocal|ZeroDivision|Recursion|Name)Error: /m,
];

const GO = [
  /^panic: \w+: |strings: negative Repeat count|reflect: call of \S+ on /m,
  /runtime error: (?:invalid memory|index out of range|slice bounds|integer divide|makeslice|hash of unhashable)/,
  /nil pointer dereference|interface conversion: |assignment to entry in nil map|panic recovered in |internal panic: /,
];

const RUST = [
  /range (?:start|end) index \d+ out of range for slice|task \d+ panicked/,
  /panicked at |called `(?:Option|Result)::unwrap\(\)` on/,
  /index out of bounds: the len is|is not a char boundary|attempt to \w+ (?:with overflow|by zero)/,
];

const JAVA = [
  /begin -?\d+, end -?\d+, length \d+|String index out of range: |\) out of bounds for length \d|No value present/,
  /\b(?:NullPointer|(?:Array|String)?IndexOutOfBounds|ClassCast|Arithmetic|NegativeArraySize)Exception\b/,
  /\b(?:StackOverflow|OutOfMemory)Error\b|Cannot (?:invoke|read field|load from) [^\n]{0,300} because /,
  /Index -?\d+ out of bounds for length|class \S+ cannot be cast to class|(?:^|: )\/ by zero/,
];

const CSHARP = [
  /Index and length must refer to a location/,
  /Object reference not set to an instance|\b(?:NullReference|IndexOutOfRange|InvalidCast|DivideByZero)Exception\b/,
  /Index was (?:outside the bounds|out of range)|Unable to cast object of type|was not present in the dictionary/,
  /Attempted to divide by zero|Sequence contains no (?:elements|matching element)|Nullable object must have a value/,
];

export const RUNTIME_WORDING: readonly RegExp[] = [JAVASCRIPT, PYTHON, GO, RUST, JAVA, CSHARP].flat();

/** The line of a dying process's stderr that says why. */
export const LAST_WORDS =
  /^(?:(?:Uncaught )?[\w.]*(?:Error|Exception)(?: \[\w+\])?: |panic: |fatal error: |FATAL ERROR: |thread .* panicked).*/gm;

/** Python's ordinary failures as they read without their class. A KeyError's message is just the key. */
export const BARE_PYTHON_MESSAGE =
  /^(?:division by zero|math (?:domain|range) error|expected a (?:positive|nonnegative) input(?:, got \S+)?|cannot convert float (?:NaN|infinity) to integer|\(34, '[^'\n]*'\)|'[^'\n]*'|-?\d+|None|True|False)$/;

/** Those of them that the first edition knew. */
export const FIRST_BARE_PYTHON_FAULTS = /^Error executing tool \S+: (?:division by zero|'[^'\n]*')$/;

export const UNDECODABLE = /'[\w-]+' codec can't decode byte/;

export const BARE_KEY_ERROR = /^(Error (?:executing|calling) tool \S+: )('[^']*'|-?\d+|None|True|False)$/;

export const JSON_PARSER_ERROR = new RegExp(
  [
    /Unexpected token '.{1,2}', |" is not valid JSON|Unexpected end of JSON input| JSON at position \d+/, // JavaScript
    /(?:Expecting [^:\n]{1,60}|Expecting ':' delimiter|Extra data|Unterminated string starting at): line \d+ column \d+ \(char/, // Python
    /invalid character '.{1,6}' looking for beginning of|unexpected end of JSON input/, // Go
    /(?:expected value|EOF while parsing an? \w+|key must be a string) at line \d+ column \d+/, // Rust
  ]
    .map((wording) => wording.source)
    .join("|"),
);

/** A JSON parser was given a page of HTML. */
export const PARSED_MARKUP = /(?:Unexpected token|invalid character) '?<[' ]/;

export const PARSED_NO_TEXT = /"\[object Object\]" is not valid JSON/;

/** The member that a value lacked. */
export const FAILED_MEMBER = /\(reading '([\w$]+)'\)|\.([\w$]+) is not a function|has no attribute '(\w+)'/;

/** Where a message names the value that the code met, or its type. */
export const TYPE_MET =
  /'(?:NoneType|bool|int|float|str|list|dict)'|\b(?:NoneType|bool|int|float|str|list|dict|undefined|null)\b|Received .*/g;

/** What a web framework answers to an exception that nothing caught. */
export const BARE_SERVER_ERROR = /^HTTP 500\b/;

export const BAD_PATTERN = /^(?:SyntaxError: |Error: )?Invalid regular expression: \//;
