// How tools and their validators word a refusal.

/** What zod, pydantic and JSON Schema validators say of rules that a schema could state. Custom rules are not here. */
export const STOCK_RULE =
  /Too (?:small|big): expected|must contain (?:at least|at most|exactly) \d|Number must be (?:greater|less)|[Ee]xpected \w+, received|\bRequired\b|Invalid (?:enum value|option: expected|string: must)|Invalid (?:email|url|URL|uuid|UUID|datetime|ISO)|Unrecognized key|\[type=(?!value_error|assertion_error)|is a required property|is not of type/;

/** zod's list of issues, as JSON. */
export const ISSUE_LIST = /"code": ?"(?:invalid_\w+|too_small|too_big|unrecognized_keys)"/;

export const VALIDATOR_LABEL =
  /^(?:MCP error -?\d+: |Error: )*(?:invalid (?:argument|param|input)|(?:input )?validation (?:error|failed))/i;

export const DEMAND =
  /\b(?:must|should|too (?:long|short|large|small|big|many|few)|out of range|exceeds?|required|cannot be|may not|at (?:most|least))\b/i;

/** A demand for a property. The group that matches is its name. */
export const MISSING_PROPERTY =
  /([\w-]{1,80})['"`]?(?: (?:parameter|argument|field|property))? (?:is required|must be (?:provided|specified))|[Mm]issing (?:required )?(?:parameter|argument|field|property):? ['"`]?([\w-]+)/;

/** What makes a demand a rule across properties. */
export const CONDITION =
  /\b(?:when|if|unless|either|or|one of|(?:required|provided|specified) (?:for|with|to))\b/i;

/** The value was looked up, and named nothing that the tool could use. */
export const LOOKUP = /not found|no such|not exist|unknown|must exist|denied|already/i;

/** A short success in these words may only say that a made-up name is unknown. */
export const NOTHING_FOUND = /\b(?:not found|no such|(?:does not|doesn't) exist)\b/i;

export const EXISTS = /already/i;

export const SYSTEM_ERROR = /\bE[A-Z\d]{4,}\b|\bErrno\b|Command failed|[Ff]ile ?name too long/;

/** A refusal in these words may come before any of the tool's own code, as with an expired key. */
export const SHUT_OUT =
  /denied|unauthori[sz]ed|forbidden|authenticat|expired|api.?key|credential|\b40[13]\b|ECONNREFUSED/i;

export const RATE_LIMIT = /rate.?limit|too many (?:\w+ )?(?:requests|calls)|throttl|slow down|\b429\b/i;

/** How a failure opens when it is sent as an ordinary result. */
export const FAILURE_OPENING =
  /^[^\w:"]{0,4}(?:(?:[A-Z]\w*)?(?:Error|Exception)(?::| -| \w+ing\b| while\b| in\b)|(?:ERROR|error|FAILED|Failed|Failure):|(?:Failed|Unable) to \w|Could not \w|An? (?:\w+ )?error (?:has )?occurred|(?:\w+ ){1,2}(?:error|failed):|Invalid [\w ]{1,30}:|Traceback \(most recent)/;

/** The word for "error" as a label, where a framework's validator keeps invalid controls from the tool's own code. */
export const FAILURE_LABEL =
  /^\s*(?:❌|(?:Fehler|Erreur|Errore|Erro|Fout|Fel|Błąd|Chyba|Hata|Lỗi|Ошибка|Помилка|错误|錯誤|エラー|오류)\s?[:：])/u;

/** The fields of a failure, and those that any reply may have beside it. */
export const FAILURE_FIELD =
  /error|message|code|detail|stack|hint|suggestion|retry|version|^tool|timestamp|(?:request|trace)_?id/i;

/** A field that only wraps the real reply. */
export const WRAPPER_FIELD = /^(?:result|response|data|output|body|payload)$/;

/** What the tool depends on cannot be reached. */
export const UNREACHABLE =
  /fetch failed|ENOTFOUND|EAI_AGAIN|ECONN\w+|ETIMEDOUT|[Cc]onnection (?:error|refused)|\b50[234]\b/;
