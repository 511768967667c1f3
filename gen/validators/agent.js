// Code generated from schemas/agent.schema.json by scripts/generate.mjs. DO NOT EDIT.
import imported0 from "ajv/dist/runtime/ucs2length.js";
"use strict";
export const validate = validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","$id":"agent.schema.json","title":"AgentFile","description":"An agent that oneturn can serve. Values may hold ${VAR} and ${VAR:-default}.","type":"object","additionalProperties":false,"required":["name","model","instructions"],"properties":{"$schema":{"description":"For editors.","type":"string"},"name":{"description":"How requests name this agent.","type":"string","minLength":1,"maxLength":128},"description":{"type":"string"},"author":{"type":"string"},"model":{"$ref":"#/$defs/ModelBlock"},"instructions":{"description":"The agent's prompt: exactly one of inline and file.","type":"object","additionalProperties":false,"properties":{"inline":{"type":"string","minLength":1},"file":{"description":"Relative to this file.","type":"string","minLength":1}}},"response_format":{"description":"JSON Schema of a conversation turn's structured_output, or the path of a file that holds it.","type":["object","string"]},"openai":{"description":"Settings of the agent loop, whatever the provider.","type":"object","additionalProperties":false,"properties":{"max_turns":{"description":"Default and ceiling of a turn's model calls.","$ref":"#/$defs/Positive"},"max_tool_calls":{"description":"Default and ceiling of a turn's tool calls.","type":"integer","minimum":0,"maximum":2147483647},"max_wall_clock_ms":{"description":"Default and ceiling of a turn's time.","$ref":"#/$defs/Positive"},"effort":{"$ref":"#/$defs/Effort"},"max_output_tokens":{"description":"Default and ceiling of a turn's output tokens.","type":"integer","minimum":16,"maximum":2147483647},"max_budget_usd":{"description":"Default and ceiling of a turn's cost.","type":"number","minimum":0,"maximum":1000000},"max_retries":{"description":"Further attempts at a failed model call. Default 2.","type":"integer","minimum":0,"maximum":10},"fallback_model":{"description":"A model on the same endpoint, or a whole model block.","anyOf":[{"type":"string","minLength":1},{"$ref":"#/$defs/ModelBlock"}]},"max_concurrent_sessions":{"description":"Turns that the process may run at once.","$ref":"#/$defs/Positive"},"session_memory_estimate_mib":{"description":"The memory that one turn is taken to need.","type":"number","minimum":0.01},"disable_default_hooks":{"description":"Lets secrets reach the model. Spans, logs, observations and errors are still scrubbed.","type":"boolean"},"redaction_patterns":{"description":"More text to redact, as RE2 patterns.","type":"array","maxItems":100,"items":{"anyOf":[{"type":"string"},{"type":"object","additionalProperties":false,"required":["name","pattern"],"properties":{"name":{"type":"string","pattern":"^[A-Za-z0-9_-]{1,40}$"},"pattern":{"type":"string"}}}]}},"approval_ttl_seconds":{"description":"How long a paused call waits for its decision. Default seven days.","$ref":"#/$defs/Positive"}}},"claude":{"description":"Accepted with a warning, and has no effect.","type":"object"},"observability":{"type":"object","additionalProperties":false,"properties":{"enabled":{"description":"OTLP export. Absent: on where a collector is named.","type":"boolean"},"disable_provider_tracing":{"description":"Upload nothing to the provider's dashboard.","type":"boolean"},"traces":{"type":"object","additionalProperties":false,"properties":{"capture_content":{"description":"Put prompts, arguments, results and error text in spans.","type":"boolean"}}},"exporters":{"type":"object","additionalProperties":false,"properties":{"otlp":{"type":"object","additionalProperties":false,"properties":{"endpoint":{"type":"string"},"protocol":{"enum":["http","http/protobuf","http/json","grpc"]},"headers":{"$ref":"#/$defs/Headers"}}}}}}}},"$defs":{"Positive":{"type":"integer","minimum":1,"maximum":2147483647},"ModelBlock":{"type":"object","additionalProperties":false,"required":["provider","name"],"properties":{"provider":{"enum":["openai","azure_openai","openai_compatible","ollama"]},"name":{"description":"The model, or on Azure the deployment.","type":"string","minLength":1},"endpoint":{"description":"Base URL of the API.","type":"string"},"api_key":{"type":"string"},"headers":{"description":"Extra HTTP headers for this provider alone.","$ref":"#/$defs/Headers"},"api":{"enum":["responses","chat_completions"]},"temperature":{"type":"number","minimum":0,"maximum":2},"top_p":{"type":"number","minimum":0,"maximum":1},"max_tokens":{"description":"Most output tokens of one model call.","type":"integer","minimum":16},"effort":{"$ref":"#/$defs/Effort"},"price":{"description":"US dollars per million tokens, in place of the bundled table.","type":"object","additionalProperties":false,"required":["input","output"],"properties":{"input":{"type":"number","minimum":0,"maximum":1000000},"cached_input":{"type":"number","minimum":0,"maximum":1000000},"output":{"type":"number","minimum":0,"maximum":1000000}}},"stall_timeout_ms":{"description":"The longest silence of one attempt before it is given up.","$ref":"#/$defs/Positive"}}},"Effort":{"description":"Reasoning effort; max is sent as xhigh.","enum":["none","minimal","low","medium","high","max"]},"Headers":{"type":"object","propertyNames":{"pattern":"^[A-Za-z0-9_-]+$"},"additionalProperties":{"type":"string","pattern":"^[ -~]*$"}}}};
const schema35 = {"type":"integer","minimum":1,"maximum":2147483647};
const schema34 = {"description":"Reasoning effort; max is sent as xhigh.","enum":["none","minimal","low","medium","high","max"]};
const schema33 = {"type":"object","propertyNames":{"pattern":"^[A-Za-z0-9_-]+$"},"additionalProperties":{"type":"string","pattern":"^[ -~]*$"}};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (imported0.default ?? imported0);
const schema32 = {"type":"object","additionalProperties":false,"required":["provider","name"],"properties":{"provider":{"enum":["openai","azure_openai","openai_compatible","ollama"]},"name":{"description":"The model, or on Azure the deployment.","type":"string","minLength":1},"endpoint":{"description":"Base URL of the API.","type":"string"},"api_key":{"type":"string"},"headers":{"description":"Extra HTTP headers for this provider alone.","$ref":"#/$defs/Headers"},"api":{"enum":["responses","chat_completions"]},"temperature":{"type":"number","minimum":0,"maximum":2},"top_p":{"type":"number","minimum":0,"maximum":1},"max_tokens":{"description":"Most output tokens of one model call.","type":"integer","minimum":16},"effort":{"$ref":"#/$defs/Effort"},"price":{"description":"US dollars per million tokens, in place of the bundled table.","type":"object","additionalProperties":false,"required":["input","output"],"properties":{"input":{"type":"number","minimum":0,"maximum":1000000},"cached_input":{"type":"number","minimum":0,"maximum":1000000},"output":{"type":"number","minimum":0,"maximum":1000000}}},"stall_timeout_ms":{"description":"The longest silence of one attempt before it is given up.","$ref":"#/$defs/Positive"}}};
const pattern4 = new RegExp("^[A-Za-z0-9_-]+$", "u");
const pattern5 = new RegExp("^[ -~]*$", "u");

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate21.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.provider === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema32.required,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema32.required,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema32.properties, key0))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.provider !== undefined){
let data0 = data.provider;
if(!((((data0 === "openai") || (data0 === "azure_openai")) || (data0 === "openai_compatible")) || (data0 === "ollama"))){
const err3 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/enum",keyword:"enum",params:{allowedValues: schema32.properties.provider.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.provider.enum,parentSchema:schema32.properties.provider,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err4 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema32.properties.name,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.name.type,parentSchema:schema32.properties.name,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.endpoint !== undefined){
let data2 = data.endpoint;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/endpoint",schemaPath:"#/properties/endpoint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.endpoint.type,parentSchema:schema32.properties.endpoint,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.api_key !== undefined){
let data3 = data.api_key;
if(typeof data3 !== "string"){
const err7 = {instancePath:instancePath+"/api_key",schemaPath:"#/properties/api_key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.api_key.type,parentSchema:schema32.properties.api_key,data:data3};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.headers !== undefined){
let data4 = data.headers;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
const _errs12 = errors;
if(typeof key1 === "string"){
if(!pattern4.test(key1)){
const err8 = {instancePath:instancePath+"/headers",schemaPath:"#/$defs/Headers/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]+$"},message:"must match pattern \""+"^[A-Za-z0-9_-]+$"+"\"",schema:"^[A-Za-z0-9_-]+$",parentSchema:schema33.propertyNames,data:key1,propertyName:key1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
var valid2 = _errs12 === errors;
if(!valid2){
const err9 = {instancePath:instancePath+"/headers",schemaPath:"#/$defs/Headers/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid",schema:schema33.propertyNames,parentSchema:schema33,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
for(const key2 in data4){
let data5 = data4[key2];
if(typeof data5 === "string"){
if(!pattern5.test(data5)){
const err10 = {instancePath:instancePath+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Headers/additionalProperties/pattern",keyword:"pattern",params:{pattern: "^[ -~]*$"},message:"must match pattern \""+"^[ -~]*$"+"\"",schema:"^[ -~]*$",parentSchema:schema33.additionalProperties,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
else {
const err11 = {instancePath:instancePath+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.additionalProperties.type,parentSchema:schema33.additionalProperties,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {instancePath:instancePath+"/headers",schemaPath:"#/$defs/Headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.type,parentSchema:schema33,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.api !== undefined){
let data6 = data.api;
if(!((data6 === "responses") || (data6 === "chat_completions"))){
const err13 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/enum",keyword:"enum",params:{allowedValues: schema32.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.api.enum,parentSchema:schema32.properties.api,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.temperature !== undefined){
let data7 = data.temperature;
if((typeof data7 == "number") && (isFinite(data7))){
if(data7 > 2 || isNaN(data7)){
const err14 = {instancePath:instancePath+"/temperature",schemaPath:"#/properties/temperature/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2},message:"must be <= 2",schema:2,parentSchema:schema32.properties.temperature,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
if(data7 < 0 || isNaN(data7)){
const err15 = {instancePath:instancePath+"/temperature",schemaPath:"#/properties/temperature/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.temperature,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/temperature",schemaPath:"#/properties/temperature/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.temperature.type,parentSchema:schema32.properties.temperature,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.top_p !== undefined){
let data8 = data.top_p;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 1 || isNaN(data8)){
const err17 = {instancePath:instancePath+"/top_p",schemaPath:"#/properties/top_p/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema32.properties.top_p,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err18 = {instancePath:instancePath+"/top_p",schemaPath:"#/properties/top_p/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.top_p,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/top_p",schemaPath:"#/properties/top_p/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.top_p.type,parentSchema:schema32.properties.top_p,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.max_tokens !== undefined){
let data9 = data.max_tokens;
if(!(((typeof data9 == "number") && (!(data9 % 1) && !isNaN(data9))) && (isFinite(data9)))){
const err20 = {instancePath:instancePath+"/max_tokens",schemaPath:"#/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema32.properties.max_tokens.type,parentSchema:schema32.properties.max_tokens,data:data9};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 < 16 || isNaN(data9)){
const err21 = {instancePath:instancePath+"/max_tokens",schemaPath:"#/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16},message:"must be >= 16",schema:16,parentSchema:schema32.properties.max_tokens,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
}
if(data.effort !== undefined){
let data10 = data.effort;
if(!((((((data10 === "none") || (data10 === "minimal")) || (data10 === "low")) || (data10 === "medium")) || (data10 === "high")) || (data10 === "max"))){
const err22 = {instancePath:instancePath+"/effort",schemaPath:"#/$defs/Effort/enum",keyword:"enum",params:{allowedValues: schema34.enum},message:"must be equal to one of the allowed values",schema:schema34.enum,parentSchema:schema34,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.price !== undefined){
let data11 = data.price;
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.input === undefined){
const err23 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'",schema:schema32.properties.price.required,parentSchema:schema32.properties.price,data:data11};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
if(data11.output === undefined){
const err24 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/required",keyword:"required",params:{missingProperty: "output"},message:"must have required property '"+"output"+"'",schema:schema32.properties.price.required,parentSchema:schema32.properties.price,data:data11};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
for(const key3 in data11){
if(!(((key3 === "input") || (key3 === "cached_input")) || (key3 === "output"))){
const err25 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema32.properties.price,data:data11};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data11.input !== undefined){
let data12 = data11.input;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 1000000 || isNaN(data12)){
const err26 = {instancePath:instancePath+"/price/input",schemaPath:"#/properties/price/properties/input/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema32.properties.price.properties.input,data:data12};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
if(data12 < 0 || isNaN(data12)){
const err27 = {instancePath:instancePath+"/price/input",schemaPath:"#/properties/price/properties/input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.price.properties.input,data:data12};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/price/input",schemaPath:"#/properties/price/properties/input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.price.properties.input.type,parentSchema:schema32.properties.price.properties.input,data:data12};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data11.cached_input !== undefined){
let data13 = data11.cached_input;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 1000000 || isNaN(data13)){
const err29 = {instancePath:instancePath+"/price/cached_input",schemaPath:"#/properties/price/properties/cached_input/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema32.properties.price.properties.cached_input,data:data13};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data13 < 0 || isNaN(data13)){
const err30 = {instancePath:instancePath+"/price/cached_input",schemaPath:"#/properties/price/properties/cached_input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.price.properties.cached_input,data:data13};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/price/cached_input",schemaPath:"#/properties/price/properties/cached_input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.price.properties.cached_input.type,parentSchema:schema32.properties.price.properties.cached_input,data:data13};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data11.output !== undefined){
let data14 = data11.output;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 1000000 || isNaN(data14)){
const err32 = {instancePath:instancePath+"/price/output",schemaPath:"#/properties/price/properties/output/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema32.properties.price.properties.output,data:data14};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data14 < 0 || isNaN(data14)){
const err33 = {instancePath:instancePath+"/price/output",schemaPath:"#/properties/price/properties/output/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.price.properties.output,data:data14};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
else {
const err34 = {instancePath:instancePath+"/price/output",schemaPath:"#/properties/price/properties/output/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.price.properties.output.type,parentSchema:schema32.properties.price.properties.output,data:data14};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
}
else {
const err35 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.properties.price.type,parentSchema:schema32.properties.price,data:data11};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data.stall_timeout_ms !== undefined){
let data15 = data.stall_timeout_ms;
if(!(((typeof data15 == "number") && (!(data15 % 1) && !isNaN(data15))) && (isFinite(data15)))){
const err36 = {instancePath:instancePath+"/stall_timeout_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema35.type,parentSchema:schema35,data:data15};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 2147483647 || isNaN(data15)){
const err37 = {instancePath:instancePath+"/stall_timeout_ms",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema35,data:data15};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
if(data15 < 1 || isNaN(data15)){
const err38 = {instancePath:instancePath+"/stall_timeout_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema35,data:data15};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
}
}
else {
const err39 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
validate21.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

const pattern6 = new RegExp("^[A-Za-z0-9_-]{1,40}$", "u");

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
/*# sourceURL="agent.schema.json" */;
let vErrors = null;
let errors = 0;
const evaluated0 = validate20.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.model === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "model"},message:"must have required property '"+"model"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.instructions === undefined){
const err2 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "instructions"},message:"must have required property '"+"instructions"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err3 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/$schema",schemaPath:"#/properties/%24schema/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.$schema.type,parentSchema:schema31.properties.$schema,data:data0};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 === "string"){
if(func2(data1) > 128){
const err5 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/maxLength",keyword:"maxLength",params:{limit: 128},message:"must NOT have more than 128 characters",schema:128,parentSchema:schema31.properties.name,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(func2(data1) < 1){
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.name,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.name.type,parentSchema:schema31.properties.name,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.description !== undefined){
let data2 = data.description;
if(typeof data2 !== "string"){
const err8 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.description.type,parentSchema:schema31.properties.description,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.author !== undefined){
let data3 = data.author;
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/author",schemaPath:"#/properties/author/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.author.type,parentSchema:schema31.properties.author,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.model !== undefined){
if(!(validate21(data.model, {instancePath:instancePath+"/model",parentData:data,parentDataProperty:"model",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate21.errors : append(vErrors, validate21.errors);
errors = vErrors.length;
}
}
if(data.instructions !== undefined){
let data5 = data.instructions;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
if(!((key1 === "inline") || (key1 === "file"))){
const err10 = {instancePath:instancePath+"/instructions",schemaPath:"#/properties/instructions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.instructions,data:data5};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data5.inline !== undefined){
let data6 = data5.inline;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err11 = {instancePath:instancePath+"/instructions/inline",schemaPath:"#/properties/instructions/properties/inline/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.instructions.properties.inline,data:data6};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
else {
const err12 = {instancePath:instancePath+"/instructions/inline",schemaPath:"#/properties/instructions/properties/inline/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.instructions.properties.inline.type,parentSchema:schema31.properties.instructions.properties.inline,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data5.file !== undefined){
let data7 = data5.file;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err13 = {instancePath:instancePath+"/instructions/file",schemaPath:"#/properties/instructions/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.instructions.properties.file,data:data7};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/instructions/file",schemaPath:"#/properties/instructions/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.instructions.properties.file.type,parentSchema:schema31.properties.instructions.properties.file,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
}
else {
const err15 = {instancePath:instancePath+"/instructions",schemaPath:"#/properties/instructions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.instructions.type,parentSchema:schema31.properties.instructions,data:data5};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.response_format !== undefined){
let data8 = data.response_format;
if((!(data8 && typeof data8 == "object" && !Array.isArray(data8))) && (typeof data8 !== "string")){
const err16 = {instancePath:instancePath+"/response_format",schemaPath:"#/properties/response_format/type",keyword:"type",params:{type: schema31.properties.response_format.type},message:"must be object,string",schema:schema31.properties.response_format.type,parentSchema:schema31.properties.response_format,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.openai !== undefined){
let data9 = data.openai;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key2 in data9){
if(!(func1.call(schema31.properties.openai.properties, key2))){
const err17 = {instancePath:instancePath+"/openai",schemaPath:"#/properties/openai/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.openai,data:data9};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data9.max_turns !== undefined){
let data10 = data9.max_turns;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err18 = {instancePath:instancePath+"/openai/max_turns",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema35.type,parentSchema:schema35,data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 2147483647 || isNaN(data10)){
const err19 = {instancePath:instancePath+"/openai/max_turns",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema35,data:data10};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data10 < 1 || isNaN(data10)){
const err20 = {instancePath:instancePath+"/openai/max_turns",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema35,data:data10};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
}
if(data9.max_tool_calls !== undefined){
let data11 = data9.max_tool_calls;
if(!(((typeof data11 == "number") && (!(data11 % 1) && !isNaN(data11))) && (isFinite(data11)))){
const err21 = {instancePath:instancePath+"/openai/max_tool_calls",schemaPath:"#/properties/openai/properties/max_tool_calls/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.openai.properties.max_tool_calls.type,parentSchema:schema31.properties.openai.properties.max_tool_calls,data:data11};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if((typeof data11 == "number") && (isFinite(data11))){
if(data11 > 2147483647 || isNaN(data11)){
const err22 = {instancePath:instancePath+"/openai/max_tool_calls",schemaPath:"#/properties/openai/properties/max_tool_calls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema31.properties.openai.properties.max_tool_calls,data:data11};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if(data11 < 0 || isNaN(data11)){
const err23 = {instancePath:instancePath+"/openai/max_tool_calls",schemaPath:"#/properties/openai/properties/max_tool_calls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.openai.properties.max_tool_calls,data:data11};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
}
if(data9.max_wall_clock_ms !== undefined){
let data12 = data9.max_wall_clock_ms;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err24 = {instancePath:instancePath+"/openai/max_wall_clock_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema35.type,parentSchema:schema35,data:data12};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 2147483647 || isNaN(data12)){
const err25 = {instancePath:instancePath+"/openai/max_wall_clock_ms",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema35,data:data12};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data12 < 1 || isNaN(data12)){
const err26 = {instancePath:instancePath+"/openai/max_wall_clock_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema35,data:data12};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
}
if(data9.effort !== undefined){
let data13 = data9.effort;
if(!((((((data13 === "none") || (data13 === "minimal")) || (data13 === "low")) || (data13 === "medium")) || (data13 === "high")) || (data13 === "max"))){
const err27 = {instancePath:instancePath+"/openai/effort",schemaPath:"#/$defs/Effort/enum",keyword:"enum",params:{allowedValues: schema34.enum},message:"must be equal to one of the allowed values",schema:schema34.enum,parentSchema:schema34,data:data13};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data9.max_output_tokens !== undefined){
let data14 = data9.max_output_tokens;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err28 = {instancePath:instancePath+"/openai/max_output_tokens",schemaPath:"#/properties/openai/properties/max_output_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.openai.properties.max_output_tokens.type,parentSchema:schema31.properties.openai.properties.max_output_tokens,data:data14};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 2147483647 || isNaN(data14)){
const err29 = {instancePath:instancePath+"/openai/max_output_tokens",schemaPath:"#/properties/openai/properties/max_output_tokens/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema31.properties.openai.properties.max_output_tokens,data:data14};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
if(data14 < 16 || isNaN(data14)){
const err30 = {instancePath:instancePath+"/openai/max_output_tokens",schemaPath:"#/properties/openai/properties/max_output_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16},message:"must be >= 16",schema:16,parentSchema:schema31.properties.openai.properties.max_output_tokens,data:data14};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
}
if(data9.max_budget_usd !== undefined){
let data15 = data9.max_budget_usd;
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 1000000 || isNaN(data15)){
const err31 = {instancePath:instancePath+"/openai/max_budget_usd",schemaPath:"#/properties/openai/properties/max_budget_usd/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema31.properties.openai.properties.max_budget_usd,data:data15};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data15 < 0 || isNaN(data15)){
const err32 = {instancePath:instancePath+"/openai/max_budget_usd",schemaPath:"#/properties/openai/properties/max_budget_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.openai.properties.max_budget_usd,data:data15};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
else {
const err33 = {instancePath:instancePath+"/openai/max_budget_usd",schemaPath:"#/properties/openai/properties/max_budget_usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.openai.properties.max_budget_usd.type,parentSchema:schema31.properties.openai.properties.max_budget_usd,data:data15};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data9.max_retries !== undefined){
let data16 = data9.max_retries;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err34 = {instancePath:instancePath+"/openai/max_retries",schemaPath:"#/properties/openai/properties/max_retries/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.openai.properties.max_retries.type,parentSchema:schema31.properties.openai.properties.max_retries,data:data16};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 10 || isNaN(data16)){
const err35 = {instancePath:instancePath+"/openai/max_retries",schemaPath:"#/properties/openai/properties/max_retries/maximum",keyword:"maximum",params:{comparison: "<=", limit: 10},message:"must be <= 10",schema:10,parentSchema:schema31.properties.openai.properties.max_retries,data:data16};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
if(data16 < 0 || isNaN(data16)){
const err36 = {instancePath:instancePath+"/openai/max_retries",schemaPath:"#/properties/openai/properties/max_retries/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.openai.properties.max_retries,data:data16};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
}
if(data9.fallback_model !== undefined){
let data17 = data9.fallback_model;
const _errs40 = errors;
let valid6 = false;
const _errs41 = errors;
if(typeof data17 === "string"){
if(func2(data17) < 1){
const err37 = {instancePath:instancePath+"/openai/fallback_model",schemaPath:"#/properties/openai/properties/fallback_model/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.openai.properties.fallback_model.anyOf[0],data:data17};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/openai/fallback_model",schemaPath:"#/properties/openai/properties/fallback_model/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openai.properties.fallback_model.anyOf[0].type,parentSchema:schema31.properties.openai.properties.fallback_model.anyOf[0],data:data17};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
var _valid0 = _errs41 === errors;
valid6 = valid6 || _valid0;
const _errs43 = errors;
if(!(validate21(data17, {instancePath:instancePath+"/openai/fallback_model",parentData:data9,parentDataProperty:"fallback_model",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate21.errors : append(vErrors, validate21.errors);
errors = vErrors.length;
}
var _valid0 = _errs43 === errors;
valid6 = valid6 || _valid0;
if(!valid6){
const err39 = {instancePath:instancePath+"/openai/fallback_model",schemaPath:"#/properties/openai/properties/fallback_model/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema31.properties.openai.properties.fallback_model.anyOf,parentSchema:schema31.properties.openai.properties.fallback_model,data:data17};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
else {
errors = _errs40;
if(vErrors !== null){
if(_errs40){
vErrors.length = _errs40;
}
else {
vErrors = null;
}
}
}
}
if(data9.max_concurrent_sessions !== undefined){
let data18 = data9.max_concurrent_sessions;
if(!(((typeof data18 == "number") && (!(data18 % 1) && !isNaN(data18))) && (isFinite(data18)))){
const err40 = {instancePath:instancePath+"/openai/max_concurrent_sessions",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema35.type,parentSchema:schema35,data:data18};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
if((typeof data18 == "number") && (isFinite(data18))){
if(data18 > 2147483647 || isNaN(data18)){
const err41 = {instancePath:instancePath+"/openai/max_concurrent_sessions",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema35,data:data18};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if(data18 < 1 || isNaN(data18)){
const err42 = {instancePath:instancePath+"/openai/max_concurrent_sessions",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema35,data:data18};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
}
if(data9.session_memory_estimate_mib !== undefined){
let data19 = data9.session_memory_estimate_mib;
if((typeof data19 == "number") && (isFinite(data19))){
if(data19 < 0.01 || isNaN(data19)){
const err43 = {instancePath:instancePath+"/openai/session_memory_estimate_mib",schemaPath:"#/properties/openai/properties/session_memory_estimate_mib/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0.01},message:"must be >= 0.01",schema:0.01,parentSchema:schema31.properties.openai.properties.session_memory_estimate_mib,data:data19};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/openai/session_memory_estimate_mib",schemaPath:"#/properties/openai/properties/session_memory_estimate_mib/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema31.properties.openai.properties.session_memory_estimate_mib.type,parentSchema:schema31.properties.openai.properties.session_memory_estimate_mib,data:data19};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data9.disable_default_hooks !== undefined){
let data20 = data9.disable_default_hooks;
if(typeof data20 !== "boolean"){
const err45 = {instancePath:instancePath+"/openai/disable_default_hooks",schemaPath:"#/properties/openai/properties/disable_default_hooks/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.openai.properties.disable_default_hooks.type,parentSchema:schema31.properties.openai.properties.disable_default_hooks,data:data20};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
if(data9.redaction_patterns !== undefined){
let data21 = data9.redaction_patterns;
if(Array.isArray(data21)){
if(data21.length > 100){
const err46 = {instancePath:instancePath+"/openai/redaction_patterns",schemaPath:"#/properties/openai/properties/redaction_patterns/maxItems",keyword:"maxItems",params:{limit: 100},message:"must NOT have more than 100 items",schema:100,parentSchema:schema31.properties.openai.properties.redaction_patterns,data:data21};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
const len0 = data21.length;
for(let i0=0; i0<len0; i0++){
let data22 = data21[i0];
const _errs54 = errors;
let valid10 = false;
const _errs55 = errors;
if(typeof data22 !== "string"){
const err47 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0,schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[0].type,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[0],data:data22};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
var _valid1 = _errs55 === errors;
valid10 = valid10 || _valid1;
const _errs57 = errors;
if(data22 && typeof data22 == "object" && !Array.isArray(data22)){
if(data22.name === undefined){
const err48 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0,schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].required,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1],data:data22};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data22.pattern === undefined){
const err49 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0,schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/required",keyword:"required",params:{missingProperty: "pattern"},message:"must have required property '"+"pattern"+"'",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].required,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1],data:data22};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
for(const key3 in data22){
if(!((key3 === "name") || (key3 === "pattern"))){
const err50 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0,schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1],data:data22};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
if(data22.name !== undefined){
let data23 = data22.name;
if(typeof data23 === "string"){
if(!pattern6.test(data23)){
const err51 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0+"/name",schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/properties/name/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]{1,40}$"},message:"must match pattern \""+"^[A-Za-z0-9_-]{1,40}$"+"\"",schema:"^[A-Za-z0-9_-]{1,40}$",parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].properties.name,data:data23};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0+"/name",schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].properties.name.type,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].properties.name,data:data23};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
if(data22.pattern !== undefined){
let data24 = data22.pattern;
if(typeof data24 !== "string"){
const err53 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0+"/pattern",schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/properties/pattern/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].properties.pattern.type,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].properties.pattern,data:data24};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
}
else {
const err54 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0,schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf/1/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1].type,parentSchema:schema31.properties.openai.properties.redaction_patterns.items.anyOf[1],data:data22};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
var _valid1 = _errs57 === errors;
valid10 = valid10 || _valid1;
if(!valid10){
const err55 = {instancePath:instancePath+"/openai/redaction_patterns/" + i0,schemaPath:"#/properties/openai/properties/redaction_patterns/items/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema31.properties.openai.properties.redaction_patterns.items.anyOf,parentSchema:schema31.properties.openai.properties.redaction_patterns.items,data:data22};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
else {
errors = _errs54;
if(vErrors !== null){
if(_errs54){
vErrors.length = _errs54;
}
else {
vErrors = null;
}
}
}
}
}
else {
const err56 = {instancePath:instancePath+"/openai/redaction_patterns",schemaPath:"#/properties/openai/properties/redaction_patterns/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema31.properties.openai.properties.redaction_patterns.type,parentSchema:schema31.properties.openai.properties.redaction_patterns,data:data21};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
if(data9.approval_ttl_seconds !== undefined){
let data25 = data9.approval_ttl_seconds;
if(!(((typeof data25 == "number") && (!(data25 % 1) && !isNaN(data25))) && (isFinite(data25)))){
const err57 = {instancePath:instancePath+"/openai/approval_ttl_seconds",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema35.type,parentSchema:schema35,data:data25};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
if((typeof data25 == "number") && (isFinite(data25))){
if(data25 > 2147483647 || isNaN(data25)){
const err58 = {instancePath:instancePath+"/openai/approval_ttl_seconds",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema35,data:data25};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
if(data25 < 1 || isNaN(data25)){
const err59 = {instancePath:instancePath+"/openai/approval_ttl_seconds",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema35,data:data25};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
}
}
}
else {
const err60 = {instancePath:instancePath+"/openai",schemaPath:"#/properties/openai/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.openai.type,parentSchema:schema31.properties.openai,data:data9};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
if(data.claude !== undefined){
let data26 = data.claude;
if(!(data26 && typeof data26 == "object" && !Array.isArray(data26))){
const err61 = {instancePath:instancePath+"/claude",schemaPath:"#/properties/claude/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.claude.type,parentSchema:schema31.properties.claude,data:data26};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
if(data.observability !== undefined){
let data27 = data.observability;
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
for(const key4 in data27){
if(!((((key4 === "enabled") || (key4 === "disable_provider_tracing")) || (key4 === "traces")) || (key4 === "exporters"))){
const err62 = {instancePath:instancePath+"/observability",schemaPath:"#/properties/observability/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.observability,data:data27};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data27.enabled !== undefined){
let data28 = data27.enabled;
if(typeof data28 !== "boolean"){
const err63 = {instancePath:instancePath+"/observability/enabled",schemaPath:"#/properties/observability/properties/enabled/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.observability.properties.enabled.type,parentSchema:schema31.properties.observability.properties.enabled,data:data28};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
}
if(data27.disable_provider_tracing !== undefined){
let data29 = data27.disable_provider_tracing;
if(typeof data29 !== "boolean"){
const err64 = {instancePath:instancePath+"/observability/disable_provider_tracing",schemaPath:"#/properties/observability/properties/disable_provider_tracing/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.observability.properties.disable_provider_tracing.type,parentSchema:schema31.properties.observability.properties.disable_provider_tracing,data:data29};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
if(data27.traces !== undefined){
let data30 = data27.traces;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key5 in data30){
if(!(key5 === "capture_content")){
const err65 = {instancePath:instancePath+"/observability/traces",schemaPath:"#/properties/observability/properties/traces/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.observability.properties.traces,data:data30};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
if(data30.capture_content !== undefined){
let data31 = data30.capture_content;
if(typeof data31 !== "boolean"){
const err66 = {instancePath:instancePath+"/observability/traces/capture_content",schemaPath:"#/properties/observability/properties/traces/properties/capture_content/type",keyword:"type",params:{type: "boolean"},message:"must be boolean",schema:schema31.properties.observability.properties.traces.properties.capture_content.type,parentSchema:schema31.properties.observability.properties.traces.properties.capture_content,data:data31};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/observability/traces",schemaPath:"#/properties/observability/properties/traces/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.observability.properties.traces.type,parentSchema:schema31.properties.observability.properties.traces,data:data30};
if(vErrors === null){
vErrors = [err67];
}
else {
vErrors.push(err67);
}
errors++;
}
}
if(data27.exporters !== undefined){
let data32 = data27.exporters;
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
for(const key6 in data32){
if(!(key6 === "otlp")){
const err68 = {instancePath:instancePath+"/observability/exporters",schemaPath:"#/properties/observability/properties/exporters/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key6},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.observability.properties.exporters,data:data32};
if(vErrors === null){
vErrors = [err68];
}
else {
vErrors.push(err68);
}
errors++;
}
}
if(data32.otlp !== undefined){
let data33 = data32.otlp;
if(data33 && typeof data33 == "object" && !Array.isArray(data33)){
for(const key7 in data33){
if(!(((key7 === "endpoint") || (key7 === "protocol")) || (key7 === "headers"))){
const err69 = {instancePath:instancePath+"/observability/exporters/otlp",schemaPath:"#/properties/observability/properties/exporters/properties/otlp/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key7},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.observability.properties.exporters.properties.otlp,data:data33};
if(vErrors === null){
vErrors = [err69];
}
else {
vErrors.push(err69);
}
errors++;
}
}
if(data33.endpoint !== undefined){
let data34 = data33.endpoint;
if(typeof data34 !== "string"){
const err70 = {instancePath:instancePath+"/observability/exporters/otlp/endpoint",schemaPath:"#/properties/observability/properties/exporters/properties/otlp/properties/endpoint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.observability.properties.exporters.properties.otlp.properties.endpoint.type,parentSchema:schema31.properties.observability.properties.exporters.properties.otlp.properties.endpoint,data:data34};
if(vErrors === null){
vErrors = [err70];
}
else {
vErrors.push(err70);
}
errors++;
}
}
if(data33.protocol !== undefined){
let data35 = data33.protocol;
if(!((((data35 === "http") || (data35 === "http/protobuf")) || (data35 === "http/json")) || (data35 === "grpc"))){
const err71 = {instancePath:instancePath+"/observability/exporters/otlp/protocol",schemaPath:"#/properties/observability/properties/exporters/properties/otlp/properties/protocol/enum",keyword:"enum",params:{allowedValues: schema31.properties.observability.properties.exporters.properties.otlp.properties.protocol.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.observability.properties.exporters.properties.otlp.properties.protocol.enum,parentSchema:schema31.properties.observability.properties.exporters.properties.otlp.properties.protocol,data:data35};
if(vErrors === null){
vErrors = [err71];
}
else {
vErrors.push(err71);
}
errors++;
}
}
if(data33.headers !== undefined){
let data36 = data33.headers;
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
for(const key8 in data36){
const _errs93 = errors;
if(typeof key8 === "string"){
if(!pattern4.test(key8)){
const err72 = {instancePath:instancePath+"/observability/exporters/otlp/headers",schemaPath:"#/$defs/Headers/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]+$"},message:"must match pattern \""+"^[A-Za-z0-9_-]+$"+"\"",schema:"^[A-Za-z0-9_-]+$",parentSchema:schema33.propertyNames,data:key8,propertyName:key8};
if(vErrors === null){
vErrors = [err72];
}
else {
vErrors.push(err72);
}
errors++;
}
}
var valid18 = _errs93 === errors;
if(!valid18){
const err73 = {instancePath:instancePath+"/observability/exporters/otlp/headers",schemaPath:"#/$defs/Headers/propertyNames",keyword:"propertyNames",params:{propertyName: key8},message:"property name must be valid",schema:schema33.propertyNames,parentSchema:schema33,data:data36};
if(vErrors === null){
vErrors = [err73];
}
else {
vErrors.push(err73);
}
errors++;
}
}
for(const key9 in data36){
let data37 = data36[key9];
if(typeof data37 === "string"){
if(!pattern5.test(data37)){
const err74 = {instancePath:instancePath+"/observability/exporters/otlp/headers/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Headers/additionalProperties/pattern",keyword:"pattern",params:{pattern: "^[ -~]*$"},message:"must match pattern \""+"^[ -~]*$"+"\"",schema:"^[ -~]*$",parentSchema:schema33.additionalProperties,data:data37};
if(vErrors === null){
vErrors = [err74];
}
else {
vErrors.push(err74);
}
errors++;
}
}
else {
const err75 = {instancePath:instancePath+"/observability/exporters/otlp/headers/" + key9.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.additionalProperties.type,parentSchema:schema33.additionalProperties,data:data37};
if(vErrors === null){
vErrors = [err75];
}
else {
vErrors.push(err75);
}
errors++;
}
}
}
else {
const err76 = {instancePath:instancePath+"/observability/exporters/otlp/headers",schemaPath:"#/$defs/Headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.type,parentSchema:schema33,data:data36};
if(vErrors === null){
vErrors = [err76];
}
else {
vErrors.push(err76);
}
errors++;
}
}
}
else {
const err77 = {instancePath:instancePath+"/observability/exporters/otlp",schemaPath:"#/properties/observability/properties/exporters/properties/otlp/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.observability.properties.exporters.properties.otlp.type,parentSchema:schema31.properties.observability.properties.exporters.properties.otlp,data:data33};
if(vErrors === null){
vErrors = [err77];
}
else {
vErrors.push(err77);
}
errors++;
}
}
}
else {
const err78 = {instancePath:instancePath+"/observability/exporters",schemaPath:"#/properties/observability/properties/exporters/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.observability.properties.exporters.type,parentSchema:schema31.properties.observability.properties.exporters,data:data32};
if(vErrors === null){
vErrors = [err78];
}
else {
vErrors.push(err78);
}
errors++;
}
}
}
else {
const err79 = {instancePath:instancePath+"/observability",schemaPath:"#/properties/observability/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.observability.type,parentSchema:schema31.properties.observability,data:data27};
if(vErrors === null){
vErrors = [err79];
}
else {
vErrors.push(err79);
}
errors++;
}
}
}
else {
const err80 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err80];
}
else {
vErrors.push(err80);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
function append(all, more) {
for (const error of more) all.push(error);
return all;
}
