export const id = 438;
export const ids = [438];
export const modules = {

/***/ 85438:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Model: () => (/* binding */ Model)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./lib/core/text/words.js
var words = __webpack_require__(58602);
;// CONCATENATED MODULE: ./lib/model/cost/usage.js
/**
 * OpenAI counts reasoning as part of the output. xAI lists it beside the output, and Gemini only in the
 * total.
 */
function tokensIn({ input, output, total, ofInput, ofOutput }) {
    const reasoning = ofOutput?.reasoning_tokens ?? 0;
    // Without a total, the server's convention is unknown, so assume the more expensive one.
    const whole = total ? Math.max(output, reasoning, total - input) : output + reasoning;
    return {
        input,
        output: whole,
        cached: ofInput?.cached_tokens ?? 0,
        cacheWrite: ofInput?.cache_write_tokens ?? 0,
    };
}

// EXTERNAL MODULE: ./lib/model/messages.js
var messages = __webpack_require__(69949);
// EXTERNAL MODULE: ./lib/core/text/text.js
var text_text = __webpack_require__(24932);
;// CONCATENATED MODULE: ./lib/model/plain-text.js

function signatureOf({ properties = {}, required = [] }) {
    return Object.entries(properties)
        .map(([name, { items, enum: choices }]) => {
        const shape = items?.properties
            ? `: [{${signatureOf(items)}}]`
            : choices
                ? `: ${choices.join('|')}`
                : '';
        return `${name}${required.includes(name) ? '' : '?'}${shape}`;
    })
        .join(', ');
}
function describeTools(tools) {
    return [
        'To use a tool, reply with one line of JSON: {"tool": "NAME", "arguments": {...}}. The tools:',
        ...tools.map(({ name, description, parameters }) => `- ${name}(${signatureOf(parameters)}): ${description}`),
    ].join('\n');
}
/**
 * How many braces to try as the start or the end of a call. A reply with more is unlikely to be tool calls.
 */
const MOST_BRACES = 200;
/** The calls that a model wrote out as JSON, bare, fenced or in tags. */
function callsIn(text, tools) {
    const ends = [...text.matchAll(/}/g)].slice(0, MOST_BRACES).map(({ index }) => index + 1);
    const calls = [];
    let taken = 0;
    for (const { index: start } of [...text.matchAll(/{\s*"/g)].slice(0, MOST_BRACES)) {
        for (const end of start < taken ? [] : ends.filter((at) => at > start)) {
            const value = (0,text_text/* parseJson */.qF)(text.slice(start, end));
            if (!value)
                continue;
            const { tool, name = tool, arguments: args, parameters = args, ...rest } = value;
            if (tools.some((known) => known.name === (tool ?? name))) {
                const given = parameters ?? (tool === undefined || tool === name ? rest : { name, ...rest });
                calls.push({
                    name: String(tool ?? name),
                    arguments: typeof given === 'string' ? given : JSON.stringify(given),
                });
                taken = end;
            }
            break;
        }
    }
    return calls;
}

;// CONCATENATED MODULE: ./lib/model/chat-api.js



/** Replaces an empty reply, which Mistral and others reject when it is sent back. */
const NO_REPLY = '(no reply)';
/** Chat Completions with tool calls, which nearly every server has. */
function chatApi(lengthField) {
    return (call) => {
        const { instructions, messages, tools } = call.conversation;
        return complete(call, lengthField, {
            messages: [{ role: 'system', content: instructions }, ...messages.map(withToolCalls)],
            tools: tools.map((tool) => ({ type: 'function', function: tool })),
        });
    };
}
/** Chat Completions with the tools described in the prompt, for servers and models without tool calls. */
function textApi(lengthField) {
    return (call) => {
        const { instructions, messages, tools, plainTextAdvice } = call.conversation;
        const turns = [
            { role: 'system', content: `${instructions}\n\n${describeTools(tools)}` },
        ];
        for (const message of messages) {
            const role = message.role === 'assistant' ? 'assistant' : 'user';
            const content = message.role === 'assistant'
                ? message.text || message.calls.map(asText).join('\n') || NO_REPLY
                : message.text;
            // Many chat templates require the roles to alternate.
            const last = turns.at(-1);
            if (last?.role === role)
                last.content += `\n\n${content}`;
            else
                turns.push({ role, content });
        }
        // A small model follows what it read last.
        if (turns[1])
            turns[1].content += `\n\n${plainTextAdvice}`;
        return complete(call, lengthField, { messages: turns });
    };
}
const asText = ({ name, arguments: args }) => `{"tool": "${name}", "arguments": ${args}}`;
function withToolCalls(message) {
    if (message.role === 'user')
        return { role: 'user', content: message.text };
    if (message.role === 'tool')
        return { role: 'tool', tool_call_id: message.callId, content: message.text };
    // Gemini's thought signatures and OpenRouter's reasoning details must come back as they were sent.
    if (message.echo?.api === 'chat')
        return message.echo.items[0];
    const calls = message.calls.map(({ id, ...call }) => ({ id, type: 'function', function: call }));
    return calls.length > 0
        ? { role: 'assistant', content: message.text || null, tool_calls: calls }
        : { role: 'assistant', content: message.text || NO_REPLY };
}
async function complete({ client, model, mostOutput, reasoningEffort, signal }, lengthField, body) {
    const completion = await client.chat.completions.create({ model, ...body, [lengthField]: mostOutput, reasoning_effort: reasoningEffort }, { signal });
    const choice = completion?.choices?.[0];
    if (typeof choice?.message !== 'object' || choice.message === null)
        throw new messages/* MalformedReply */.e$(completion);
    const { message, finish_reason: finish } = choice;
    const given = (Array.isArray(message.tool_calls) ? message.tool_calls : []).flatMap((call) => 'function' in call ? call : []);
    const calls = given.map(({ id, function: { name, arguments: args } }, at) => ({
        id: id || (0,messages/* callId */.Ax)(body.messages.length, at),
        name,
        arguments: typeof args === 'string' ? args : JSON.stringify(args ?? {}),
    }));
    const isSound = given.length > 0 && given.every(({ id, function: call }) => id && typeof call.arguments === 'string');
    const reply = {
        role: 'assistant',
        text: message.refusal || textOf(message.content),
        calls,
        flaw: message.refusal || finish === 'content_filter'
            ? 'refused'
            : finish === 'length'
                ? 'cut-short'
                : undefined,
        echo: isSound ? { api: 'chat', items: [message] } : undefined,
    };
    const { usage } = completion;
    const tokens = usage &&
        tokensIn({
            input: usage.prompt_tokens,
            output: usage.completion_tokens,
            total: usage.total_tokens,
            ofInput: usage.prompt_tokens_details,
            ofOutput: usage.completion_tokens_details,
        });
    return { reply, tokens };
}
/** Some servers send a list of parts, and some leave the model's thinking in the text. */
function textOf(content) {
    const text = Array.isArray(content)
        ? content.map((part) => part?.text ?? '').join('')
        : String(content ?? '');
    return text.replace(/^[\s\S]*<\/think>/, '').trim();
}

// EXTERNAL MODULE: ./node_modules/openai/index.mjs + 152 modules
var openai = __webpack_require__(93674);
// EXTERNAL MODULE: ./node_modules/undici/index.js
var undici = __webpack_require__(46752);
;// CONCATENATED MODULE: ./lib/model/error-body.js
const isObject = (data) => typeof data === 'object' && data !== null;
/**
 * Reads the error of any server. Gemini wraps it in a list, Mistral and older vLLM put its fields at the top,
 * and servers built on FastAPI list each refused field under `detail`.
 */
function errorIn(body) {
    const outer = Array.isArray(body) ? body[0] : body;
    const message = messageIn(outer);
    if (!isObject(outer))
        return message ? { message } : undefined;
    const fields = isObject(outer.error) ? outer.error : outer;
    const { type, status, code, param, metadata } = fields;
    return { message: message || JSON.stringify(fields), type: type ?? status, code, param, metadata };
}
/** Whether a body is an error, despite status 200. */
function isError(body) {
    const outer = Array.isArray(body) ? body[0] : body;
    return isObject(outer) && (!!outer.error || outer.object === 'error');
}
/**
 * The error's message. Omits a rejected field's `input`, which quotes the request and could match any
 * pattern.
 */
function messageIn(data) {
    if (Array.isArray(data))
        return data.map(messageIn).filter(Boolean).join('; ');
    if (!isObject(data))
        return typeof data === 'string' ? data : '';
    const place = Array.isArray(data.loc) ? data.loc.join('.') : '';
    const parts = [place, data.error, data.message, data.msg, data.detail].map(messageIn);
    return [...new Set(parts.filter(Boolean))].join(': ');
}

// EXTERNAL MODULE: ./lib/core/errors.js
var errors = __webpack_require__(3828);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
;// CONCATENATED MODULE: ./lib/model/addresses.js

const LOCAL_RANGES = [
    '0.0.0.0/32',
    '127.0.0.0/8',
    '10.0.0.0/8',
    '172.16.0.0/12',
    '192.168.0.0/16',
    '100.64.0.0/10',
    '::1/128',
    'fc00::/7',
];
/** A name without a dot is localhost, a service container or a machine on the same network. */
const LOCAL_NAME = /^[^.]+$|\.(localhost|local|internal|lan|home\.arpa)$/;
const hostOf = ({ hostname }) => hostname.replace(/^\[|\]$|\.$/g, '');
function isInRange(host, range) {
    const [start = '', length] = range.split('/');
    const version = (0,external_node_net_.isIP)(host);
    const most = version === 4 ? 32 : 128;
    const bits = Number(length || most);
    if (!version || (0,external_node_net_.isIP)(start) !== version || !Number.isInteger(bits) || bits < 0 || bits > most)
        return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const list = new external_node_net_.BlockList();
    list.addSubnet(start, bits, family);
    return list.check(host, family);
}
/** Whether a server is on this machine or on a private network, as far as its address tells. */
function isLocal(server) {
    const host = hostOf(server);
    return (0,external_node_net_.isIP)(host) ? LOCAL_RANGES.some((range) => isInRange(host, range)) : LOCAL_NAME.test(host);
}
/**
 * Reads `no_proxy` as curl does. undici's parser supports neither IP ranges nor subdomains of a listed name.
 */
function isListed(server, list) {
    const host = hostOf(server);
    const port = server.port || (server.protocol === 'https:' ? '443' : '80');
    return list
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean)
        .some((entry) => {
        const name = entry.replace(/^\*?\./, '');
        const isNamed = [host, `${server.hostname}:${port}`].some((own) => `.${own}`.endsWith(`.${name}`));
        return entry === '*' || isNamed || isInRange(host, entry);
    });
}

;// CONCATENATED MODULE: ./lib/model/proxy.js

/**
 * The proxy that the environment names for a server. A local server gets none, since a proxy may not reach
 * it.
 */
function proxyFor(server, progress, env = process.env) {
    const lower = `${server.protocol.slice(0, -1)}_proxy`;
    const name = env[lower] ? lower : lower.toUpperCase();
    const value = env[name]?.trim();
    if (!value || isLocal(server) || isListed(server, env.no_proxy || env.NO_PROXY || ''))
        return undefined;
    const address = value.includes('://') ? value : `http://${value}`;
    if (/^https?:/i.test(address) && URL.canParse(address))
        return new URL(address);
    // The value is not quoted, because it may hold a password.
    progress?.warn(`${name} is not the address of an HTTP proxy, so Regreen connects to ${server.host} without one. Give it as http://HOST:PORT, or add ${server.hostname} to no_proxy.`);
    return undefined;
}

;// CONCATENATED MODULE: ./lib/model/errors.js






const OUT_OF_CREDIT = /insufficient_quota|credit_balance_exhausted|(spend|usage)_limit_exceeded/;
const OVERFLOW = /context[_ ](length|size|window)|exceed_context|maximum context|too many tokens|prompt is too long|max_new_tokens/i;
const LENGTH_FIELD = /max_(completion_|output_|new_)?tokens/;
const REPLY_IN_WINDOW = /(in|for) the (completion|output)|(output|completion) tokens/i;
const TOO_MUCH = /too (large|high|big)|at most|less than|<=|\brange\b|maximum|exceed|limited/i;
const BAD_KEY = /API key (not valid|expired)|(valid|invalid|incorrect) API key/i;
const isOutOfCredit = (body) => OUT_OF_CREDIT.test(body);
/** OpenRouter sends an error with status 200. */
function serverErrorIn(error) {
    const isInReply = error instanceof messages/* MalformedReply */.e$ && isError(error.body);
    const inner = errorIn(isInReply ? error.body : error instanceof openai/* APIError */.LG ? error.error : undefined);
    const status = error instanceof openai/* APIError */.LG ? error.status : Number(inner?.code) || undefined;
    if (!inner && !status)
        return undefined;
    const quote = (0,words/* clip */.$Q)((0,words/* firstLine */.TM)(inner?.message ?? (0,errors/* messageOf */.bD)(error)), 300);
    return { status, said: `${JSON.stringify(inner ?? '')} ${(0,errors/* messageOf */.bD)(error)}`, quote };
}
/**
 * Which limit the requested reply length exceeded, if any: the room left in the context window, or the
 * model's.
 */
function excessIn(error) {
    const { status = 400, said = '' } = serverErrorIn(error) ?? {};
    if (![400, 413, 416, 422, 500].includes(status))
        return undefined;
    if (OVERFLOW.test(said))
        return LENGTH_FIELD.test(said) || REPLY_IN_WINDOW.test(said) ? 'window' : undefined;
    return LENGTH_FIELD.test(said) && TOO_MUCH.test(said) ? 'model' : undefined;
}
function adjustmentFor(error) {
    const { status = 400, said = '' } = serverErrorIn(error) ?? {};
    if (![400, 404, 422, 500, 501].includes(status) || OVERFLOW.test(said) || excessIn(error))
        return undefined;
    if (/encrypted.content|"param":"include|body\.include/i.test(said))
        return 'omit-include';
    if (/v1\/responses|reasoning_effort.*\btools?\b|\btools?\b.*reasoning_effort/.test(said))
        return 'use-responses';
    if (/max_(completion_)?tokens/.test(said))
        return 'rename-limit';
    return /\btools?\b|tool[-_ ](choice|call|use)|function.call|jinja/i.test(said) ? 'use-text' : undefined;
}
/** fetch wraps the underlying error in `cause`, once or twice. */
function reasonFor(error) {
    const { cause } = error;
    if (cause instanceof Error)
        return reasonFor(cause);
    const code = (0,errors/* codeOf */.$N)(error);
    return code && !code.startsWith('UND_') ? code : (0,errors/* messageOf */.bD)(error);
}
function modelErrorOf(error, model, url) {
    const server = url.host;
    const unavailable = (message) => ({ error: 'unavailable', message });
    if (error instanceof openai/* APIConnectionError */.xX) {
        const proxy = proxyFor(url);
        return unavailable(proxy
            ? `${server} cannot be reached through the proxy ${proxy.host} (${reasonFor(error)}). Check base-url and ${url.protocol.slice(0, -1)}_proxy, or add ${url.hostname} to no_proxy.`
            : `${server} cannot be reached (${reasonFor(error)}). Check base-url, and that the server is running.`);
    }
    const serverError = serverErrorIn(error);
    if (!serverError) {
        const message = `${server} sent a reply that is not in the API's format. Check that base-url is an OpenAI-compatible address, which usually ends in /v1.`;
        return { error: 'malformed', message };
    }
    const { status, said, quote } = serverError;
    if (status === 402 || isOutOfCredit(said)) {
        return unavailable(`The account at ${server} is out of quota or credit (${quote}). Add credit, or raise its spending limit.`);
    }
    // The server's message would quote part of the key. Gemini and xAI answer a bad key with 400.
    if (status === 401 || (status === 400 && BAD_KEY.test(said)))
        return unavailable(`${server} refused the API key (${status}). Set api-key to a valid key.`);
    if (status === 403)
        return unavailable(`${server} does not let this API key use ${model} (${quote}). Check the key's permissions.`);
    if (status === 429)
        return unavailable(`${server} still reports a rate limit after several retries (${quote}). Run again later, or raise the limit.`);
    if (status === 413 || OVERFLOW.test(said)) {
        const message = `The conversation does not fit the context window of ${model} (${quote}). Use a model or a server setting with 8,192 tokens or more.`;
        return { error: 'overflow', message };
    }
    if (/content_filter|content_policy|invalid_prompt/.test(said)) {
        return { error: 'refused', message: `${server} refused the prompt (${quote}). Try another model.` };
    }
    if (status === 404)
        return unavailable(`${server} knows no model ${model} at that address (${quote}). Check model and base-url.`);
    const remedy = status && status >= 500 ? 'Run again later.' : 'Check model and model-api.';
    return unavailable(`${server} answered with ${status ? `status ${status}` : 'an error'} (${quote}). ${remedy}`);
}

;// CONCATENATED MODULE: ./lib/model/client.js





const OPENAI_URL = 'https://api.openai.com/v1';
/** The SDK obeys the server's `retry-after`, and backs off where there is none. */
const RETRIES = 3;
/**
 * Retry headers for the SDK. Waiting does not help an account without credit, but lets a model finish
 * loading.
 */
function retryAdvice(body) {
    if (isOutOfCredit(body))
        return { 'x-should-retry': 'false' };
    return /loading model/i.test(body) ? { 'retry-after': '20' } : {};
}
/** The SDK keeps only the `error` field of an error's body, and many servers do not send that field. */
class Client extends openai/* default */.Ay {
    makeStatusError(status, body, text, headers) {
        return super.makeStatusError(status, { error: errorIn(body) }, text, headers);
    }
}
function dispatcherThrough(proxy) {
    // Node's own fetch gives up on a reply after five minutes, which a model on a CPU can take.
    const factory = (origin, options) => new undici.Pool(origin, { ...options, headersTimeout: 0, bodyTimeout: 0 });
    // Most proxies open a tunnel only for HTTPS.
    return proxy ? new undici.ProxyAgent({ uri: proxy.href, proxyTunnel: false, factory }) : new undici.Agent({ factory });
}
function createClient({ apiKey, baseUrl }, progress) {
    const dispatcher = dispatcherThrough(proxyFor(new URL(baseUrl ?? OPENAI_URL), progress));
    const send = async (url, init) => {
        const response = await (0,undici.fetch)(url, { ...init, dispatcher });
        if (response.status !== 429 && response.status !== 503)
            return response;
        const body = await response.text();
        const headers = {
            ...Object.fromEntries(response.headers),
            ...retryAdvice(body),
        };
        return new undici.Response(body, { status: response.status, headers });
    };
    return new Client({
        // The SDK insists on a key, which a local server ignores.
        apiKey: apiKey ?? 'none',
        baseURL: baseUrl ?? OPENAI_URL,
        fetch: send,
        maxRetries: RETRIES,
        // Each call sets its own timeout.
        timeout: 2 ** 31 - 1,
        logLevel: 'off',
    });
}

;// CONCATENATED MODULE: ./lib/model/cost/prices.js
const ASTRA = { input: 8, cached: 0.4, cacheWrite: 10, output: 40 };
/** OpenAI's list prices in December 2026. */
const BUILT_IN = {
    'gpt-6.3-astra': ASTRA,
    'gpt-6.2-astra': ASTRA,
    'gpt-6.2-sol': { input: 2, cached: 0.1, cacheWrite: 2.5, output: 10 },
    'gpt-6-sol': { input: 2, cached: 0.2, cacheWrite: 2.5, output: 10 },
    'gpt-6.1-terra': { input: 1, cached: 0.05, cacheWrite: 1.25, output: 5 },
    'gpt-6-luna': { input: 0.1, cached: 0.01, cacheWrite: 0.125, output: 0.5 },
};
/** For an unlisted hosted model: higher than any listed price, and with no discount for cached tokens. */
const ASSUMED_PRICES = { input: 10, cached: 10, cacheWrite: 10, output: 50 };
/** Above this many input tokens the whole request costs more. */
const LONG_INPUT = { from: 272_000, input: 2, output: 1.5 };
/** Also for a dated snapshot, and for a gateway's `openai/…`. */
function builtInPrices(model) {
    const name = model.replace(/^openai\//, '').replace(/-\d{4}-\d\d-\d\d$/, '');
    return Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
}
function costOf({ input, cached, cacheWrite, output }, prices) {
    const factor = input > LONG_INPUT.from ? LONG_INPUT : { input: 1, output: 1 };
    const fresh = Math.max(0, input - cached - cacheWrite);
    const read = fresh * prices.input + cached * prices.cached + cacheWrite * prices.cacheWrite;
    return (read * factor.input + output * prices.output * factor.output) / 1e6;
}

;// CONCATENATED MODULE: ./lib/model/cost/meter.js

/** A call is not worth making if the limits leave fewer tokens than this for the reply. */
const SHORTEST_REPLY = 256;
/** What a cached token counts for in `max-tokens` where input has no price. */
const UNPRICED_CACHE_SHARE = 0.1;
/** On the high side: code runs to about 3.5 characters a token. */
const estimateTokens = (text) => Math.ceil(text.length / 3);
/** Counts what the run has spent on the model, and limits the next call. */
class Meter {
    limits;
    prices;
    usage = { inputTokens: 0, outputTokens: 0, usd: 0 };
    /** The tokens that count against `max-tokens`. Each round of a conversation resends all the earlier ones. */
    counted = 0;
    constructor(limits, prices) {
        this.limits = limits;
        this.prices = prices;
    }
    /**
     * The longest reply that keeps a call with this much input within the limits, or the limit that forbids it.
     */
    allowance(input) {
        const { usage, limits, prices } = this;
        const byTokens = limits.maxTokens - this.counted - input;
        if (byTokens < SHORTEST_REPLY)
            return 'max-tokens';
        if (!prices)
            return byTokens;
        // At worst, all the input is written to the cache.
        const costWith = (output) => costOf({ input, cached: 0, cacheWrite: input, output }, prices);
        const left = limits.maxCost - usage.usd - costWith(0);
        const perToken = costWith(1) - costWith(0);
        const byCost = left < 0 ? 0 : perToken > 0 ? Math.floor(left / perToken) : byTokens;
        return byCost < SHORTEST_REPLY ? 'max-cost' : Math.min(byTokens, byCost);
    }
    add(tokens) {
        this.usage.inputTokens += tokens.input;
        this.usage.outputTokens += tokens.output;
        const share = this.prices?.input
            ? Math.min(1, this.prices.cached / this.prices.input)
            : UNPRICED_CACHE_SHARE;
        this.counted +=
            tokens.input + tokens.output - Math.floor(Math.min(tokens.cached, tokens.input) * (1 - share));
        if (this.prices)
            this.usage.usd += costOf(tokens, this.prices);
    }
}

;// CONCATENATED MODULE: ./lib/model/cost/unknown-prices.js


/** The prices for `max-cost`, with a warning if they are unknown. Undefined for an unknown local model. */
function pricesFor({ name, prices, maxTokens }, server, progress) {
    const known = prices ?? builtInPrices(name);
    if (known)
        return known;
    if (isLocal(server)) {
        progress.warn(`The prices of ${name} are unknown, so max-cost does not apply: the run is bounded by max-tokens (${maxTokens}), and its cost is reported as 0. Set prices to count it.`);
        return undefined;
    }
    progress.warn(`The prices of ${name} are unknown, so max-cost and the reported cost assume high ones: ${ASSUMED_PRICES.input} USD per million input tokens and ${ASSUMED_PRICES.output} per million output tokens. Set prices to the real ones, or to input=0,output=0 if it is free.`);
    return ASSUMED_PRICES;
}

;// CONCATENATED MODULE: ./lib/model/reply-limit.js
/** Below this reply limit, shortening the prompt helps more. */
const LOWEST = 1000;
/**
 * The longest reply that the server allows. It is found by halving, since servers word the error in many
 * ways.
 */
class ReplyLimit {
    ofModel = Number.POSITIVE_INFINITY;
    ofWindow = new WeakMap();
    limitFor(conversation) {
        return Math.min(this.ofModel, this.ofWindow.get(conversation) ?? this.ofModel);
    }
    /**
     * Returns whether there is a lower limit to try. A limit from the context window applies to one
     * conversation.
     */
    lower(refused, conversation, isOfWindow) {
        if (refused <= LOWEST)
            return false;
        const half = Math.max(LOWEST, Math.floor(refused / 2));
        if (isOfWindow)
            this.ofWindow.set(conversation, half);
        else
            this.ofModel = half;
        return true;
    }
}

;// CONCATENATED MODULE: ./lib/model/responses-api.js


function toItems(message) {
    if (message.role === 'user')
        return [{ role: 'user', content: message.text }];
    if (message.role === 'tool')
        return [{ type: 'function_call_output', call_id: message.callId, output: message.text }];
    // Nothing is stored on the server, so the encrypted reasoning has to come back with the rest.
    if (message.echo?.api === 'responses')
        return message.echo.items;
    return [
        ...(message.text.trim() ? [{ role: 'assistant', content: message.text }] : []),
        ...message.calls.map(({ id, name, arguments: args }) => ({
            type: 'function_call',
            call_id: id,
            name,
            arguments: args,
        })),
    ];
}
/** The Responses API, the only one in which OpenAI's current models can both reason and call tools. */
function responsesApi(asksForReasoning) {
    return (call) => respond(call, asksForReasoning);
}
async function respond({ client, model, conversation, mostOutput, reasoningEffort, signal }, asksForReasoning) {
    const request = {
        model,
        instructions: conversation.instructions,
        input: conversation.messages.flatMap(toItems),
        tools: conversation.tools.map((tool) => ({ type: 'function', ...tool, strict: false })),
        max_output_tokens: mostOutput,
        store: false,
        ...(reasoningEffort && { reasoning: { effort: reasoningEffort } }),
        // Azure sends the encrypted reasoning only on request, and a model that does not reason rejects that
        // request.
        ...(asksForReasoning && { include: ['reasoning.encrypted_content'] }),
    };
    const response = await client.responses.create(request, { signal });
    if (!Array.isArray(response?.output) || response.error)
        throw new messages/* MalformedReply */.e$(response);
    const parts = response.output.flatMap((item) => (item.type === 'message' ? item.content : []));
    const reason = response.incomplete_details?.reason;
    const isRefused = reason === 'content_filter' || parts.some(({ type }) => type === 'refusal');
    const reply = {
        role: 'assistant',
        text: parts.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('\n'),
        calls: response.output.flatMap((item) => item.type === 'function_call' ? { id: item.call_id, name: item.name, arguments: item.arguments } : []),
        flaw: isRefused ? 'refused' : response.status === 'incomplete' ? 'cut-short' : undefined,
    };
    // The API rejects as input: an empty message, reasoning with nothing after it, and reasoning with only an
    // id.
    const isWhole = response.output.every((item) => item.type !== 'reasoning' || item.encrypted_content || item.content?.length);
    if (isWhole && (reply.text.trim() || reply.calls.length > 0))
        reply.echo = { api: 'responses', items: response.output };
    const { usage } = response;
    const tokens = usage &&
        tokensIn({
            input: usage.input_tokens,
            output: usage.output_tokens,
            total: usage.total_tokens,
            ofInput: usage.input_tokens_details,
            ofOutput: usage.output_tokens_details,
        });
    return { reply, tokens };
}

;// CONCATENATED MODULE: ./lib/model/model.js












/**
 * Reasoning counts as output, so a low cap can give an empty answer. Local servers have small context
 * windows.
 */
const LONGEST_REPLY = { responses: 16_000, chat: 8000, text: 2000 };
/** The largest share of the run's time that one reply may take. */
const REPLY_SHARE = 0.5;
/**
 * Every call to the model goes through here, to check the limits, mask secrets and record the conversation.
 */
class Model {
    settings;
    secrets;
    progress;
    name;
    meter;
    /** Every conversation of the run, whole. */
    trajectory = [];
    /** Set once `max-cost` or `max-tokens` has prevented a call. */
    hasHitLimit = false;
    client;
    url;
    server;
    api;
    lengthField;
    replyLimit = new ReplyLimit();
    adjusted = new Set();
    /** A judge may be asked while the agent is. One call at a time keeps the limits exact. */
    oneAtATime = (0,p_limit/* default */.A)(1);
    outage;
    hasCalledTools = false;
    constructor(settings, secrets, progress) {
        this.settings = settings;
        this.secrets = secrets;
        this.progress = progress;
        this.name = settings.name;
        this.client = createClient(settings, progress);
        this.url = new URL(settings.baseUrl ?? OPENAI_URL);
        this.server = this.url.host;
        const isOpenAi = /(^|\.)api\.openai\.com$/.test(this.server);
        this.api = settings.api === 'auto' ? (isOpenAi ? 'responses' : 'chat') : settings.api;
        this.lengthField = isOpenAi ? 'max_completion_tokens' : 'max_tokens';
        this.meter = new Meter(settings, pricesFor(settings, this.url, progress));
    }
    get isAvailable() {
        return !this.outage;
    }
    /** Asks for the next reply, and appends it to the conversation. */
    async reply(conversation, budget) {
        if (this.outage)
            return this.outage;
        if (!this.trajectory.includes(conversation))
            this.trajectory.push(conversation);
        const call = () => this.oneAtATime(() => this.call(conversation, budget));
        let answer = await call();
        // Retry a malformed reply once.
        if ('error' in answer && answer.error === 'malformed')
            answer = await call();
        if ('error' in answer) {
            if (conversation.isOptional)
                return answer;
            if (answer.error === 'unavailable' || answer.error === 'malformed')
                this.outage = answer;
            this.hasHitLimit ||= answer.error === 'limit';
            return answer;
        }
        this.hasCalledTools ||= answer.calls.length > 0;
        if (answer.calls.length === 0) {
            const written = callsIn(answer.text, conversation.tools);
            answer.calls = written.map((call, at) => ({
                ...call,
                id: (0,messages/* callId */.Ax)(conversation.messages.length, at),
            }));
            if (written.length > 0)
                answer.echo = undefined;
        }
        conversation.messages.push(answer);
        if (answer.flaw !== 'refused')
            return answer;
        return {
            error: 'refused',
            message: `${this.name} refused to answer (${(0,words/* clip */.$Q)(answer.text, 200) || 'content filter'}). Try another model.`,
        };
    }
    /** For a model that was offered tools but has never called one. */
    fallBackToText() {
        if (this.api === 'chat' && !this.hasCalledTools)
            this.adjust('use-text');
    }
    async call(conversation, budget) {
        if (budget.exhausted)
            return {
                error: 'time',
                message: 'The time ran out before the model could be asked. Raise max-minutes.',
            };
        const masked = this.mask(conversation);
        const input = estimateTokens(JSON.stringify([
            masked.instructions,
            masked.tools,
            masked.messages.map((message) => ({ ...message, echo: 0 })),
        ]));
        const allowance = this.meter.allowance(input);
        if (typeof allowance === 'string') {
            return {
                error: 'limit',
                message: `The next call to the model could have exceeded ${allowance}, and was not made. Raise ${allowance}.`,
            };
        }
        const seconds = Math.min(budget.remaining, budget.total * REPLY_SHARE);
        const deadline = AbortSignal.timeout(Math.min(2 ** 31 - 1, Math.ceil(seconds * 1000)));
        const signal = AbortSignal.any([budget.signal, deadline]);
        const api = {
            responses: responsesApi(!this.adjusted.has('omit-include')),
            chat: chatApi(this.lengthField),
            text: textApi(this.lengthField),
        }[this.api];
        const mostOutput = Math.min(allowance, LONGEST_REPLY[this.api], this.replyLimit.limitFor(conversation));
        const { reasoningEffort } = this.settings;
        try {
            // The SDK ignores the signal while it waits to retry.
            const { reply, tokens } = await Promise.race([
                api({
                    client: this.client,
                    model: this.name,
                    conversation: masked,
                    mostOutput,
                    reasoningEffort,
                    signal,
                }),
                (0,external_node_events_.once)(signal, 'abort').then(() => Promise.reject(signal.reason)),
            ]);
            this.count(tokens, input, reply);
            return reply;
        }
        catch (error) {
            if (signal.aborted) {
                // A server charges for a request that it has begun.
                this.meter.add({ input, output: 0, cached: 0, cacheWrite: 0 });
                return this.timeoutError(seconds, budget);
            }
            const excess = excessIn(error);
            if (excess && this.replyLimit.lower(mostOutput, conversation, excess === 'window'))
                return this.call(conversation, budget);
            const adjustment = adjustmentFor(error);
            return adjustment && this.adjust(adjustment)
                ? this.call(conversation, budget)
                : modelErrorOf(error, this.name, this.url);
        }
    }
    timeoutError(seconds, budget) {
        const message = `${this.server} gave no answer within ${(0,words/* duration */.p0)(seconds)}. Check that the server is working and not rate limiting, or raise max-minutes.`;
        return { error: budget.remaining > 1 ? 'unavailable' : 'time', message };
    }
    /** Returns whether anything changed. It never changes an API that the user chose. */
    adjust(adjustment) {
        const changesApi = adjustment === 'use-text' || adjustment === 'use-responses';
        if (this.adjusted.has(adjustment) ||
            (this.api === 'responses') !== (adjustment === 'omit-include') ||
            (changesApi && this.settings.api !== 'auto'))
            return false;
        this.adjusted.add(adjustment);
        if (adjustment === 'rename-limit')
            this.lengthField = this.lengthField === 'max_tokens' ? 'max_completion_tokens' : 'max_tokens';
        if (changesApi)
            this.api = adjustment === 'use-text' ? 'text' : 'responses';
        if (adjustment === 'use-text')
            this.progress.step(`${this.name} makes no tool calls on this server, so Regreen switches to plain text`);
        return true;
    }
    mask(conversation) {
        const messages = conversation.messages.map((message) => message.role === 'assistant'
            ? this.maskReply(message)
            : { ...message, text: this.secrets.mask(message.text) });
        return { ...conversation, instructions: this.secrets.maskStrong(conversation.instructions), messages };
    }
    /** A model can reassemble a secret from fragments. A signed echo cannot be edited, so it is dropped. */
    maskReply(reply) {
        const text = this.secrets.maskStrong(reply.text);
        const calls = reply.calls.map((call) => ({ ...call, arguments: this.secrets.maskStrong(call.arguments) }));
        const isSame = text === reply.text && calls.every((call, at) => call.arguments === reply.calls[at]?.arguments);
        return isSame ? reply : { ...reply, text, calls, echo: undefined };
    }
    /** Estimates the usage if the server reports none, so that the limits still apply. */
    count(tokens, estimate, { text, calls }) {
        const isReported = tokens && tokens.input > 0 && Number.isFinite(tokens.output);
        this.meter.add(isReported
            ? tokens
            : { input: estimate, output: estimateTokens(text + JSON.stringify(calls)), cached: 0, cacheWrite: 0 });
        // Ollama silently truncates a prompt to its context window, whose size is a power of two.
        if (isReported &&
            tokens.input >= 2048 &&
            Number.isInteger(Math.log2(tokens.input)) &&
            tokens.input < estimate * 0.7) {
            this.progress.warn(`${this.server} seems to truncate prompts to ${tokens.input} tokens. Give the model a context window of 8,192 or more.`);
        }
    }
}


/***/ })

};
