// Code generated from schemas/agent.schema.json by scripts/generate.mjs. DO NOT EDIT.
import imported0 from "ajv/dist/runtime/ucs2length.js";
"use strict";
export const validate = validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","$id":"agent.schema.json","title":"AgentFile","description":"An agent that oneturn can serve. Values may hold ${VAR} and ${VAR:-default}.","type":"object","additionalProperties":false,"required":["name","model","instructions"],"properties":{"$schema":{"description":"For editors.","type":"string"},"name":{"description":"How requests name this agent.","type":"string","minLength":1,"maxLength":128},"description":{"type":"string"},"author":{"type":"string"},"model":{"$ref":"#/$defs/ModelBlock"},"instructions":{"description":"The agent's prompt: exactly one of inline and file.","type":"object","additionalProperties":false,"properties":{"inline":{"type":"string","minLength":1},"file":{"description":"Relative to this file.","type":"string","minLength":1}}},"response_format":{"description":"JSON Schema of a conversation turn's structured_output, or the path of a file that holds it.","type":["object","string"]},"openai":{"description":"Settings of the agent loop, whatever the provider.","type":"object","additionalProperties":false,"properties":{"max_turns":{"description":"Default and ceiling of a turn's model calls.","$ref":"#/$defs/Positive"},"max_tool_calls":{"description":"Default and ceiling of a turn's tool calls.","type":"integer","minimum":0,"maximum":2147483647},"max_wall_clock_ms":{"description":"Default and ceiling of a turn's time.","$ref":"#/$defs/Positive"},"effort":{"description":"Reasoning effort; max is sent as xhigh.","enum":["none","minimal","low","medium","high","max"]}}},"claude":{"description":"Accepted with a warning, and has no effect.","type":"object"}},"$defs":{"Positive":{"type":"integer","minimum":1,"maximum":2147483647},"ModelBlock":{"type":"object","additionalProperties":false,"required":["provider","name"],"properties":{"provider":{"enum":["openai","azure_openai","openai_compatible","ollama"]},"name":{"description":"The model, or on Azure the deployment.","type":"string","minLength":1},"endpoint":{"description":"Base URL of the API.","type":"string"},"api_key":{"type":"string"},"headers":{"description":"Extra HTTP headers for this provider alone.","type":"object","propertyNames":{"pattern":"^[A-Za-z0-9_-]+$"},"additionalProperties":{"type":"string","pattern":"^[ -~]*$"}},"api":{"enum":["responses","chat_completions"]},"temperature":{"type":"number","minimum":0,"maximum":2},"top_p":{"type":"number","minimum":0,"maximum":1},"max_tokens":{"description":"Most output tokens of one model call.","type":"integer","minimum":16}}}}};
const schema32 = {"type":"object","additionalProperties":false,"required":["provider","name"],"properties":{"provider":{"enum":["openai","azure_openai","openai_compatible","ollama"]},"name":{"description":"The model, or on Azure the deployment.","type":"string","minLength":1},"endpoint":{"description":"Base URL of the API.","type":"string"},"api_key":{"type":"string"},"headers":{"description":"Extra HTTP headers for this provider alone.","type":"object","propertyNames":{"pattern":"^[A-Za-z0-9_-]+$"},"additionalProperties":{"type":"string","pattern":"^[ -~]*$"}},"api":{"enum":["responses","chat_completions"]},"temperature":{"type":"number","minimum":0,"maximum":2},"top_p":{"type":"number","minimum":0,"maximum":1},"max_tokens":{"description":"Most output tokens of one model call.","type":"integer","minimum":16}}};
const schema33 = {"type":"integer","minimum":1,"maximum":2147483647};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (imported0.default ?? imported0);
const pattern4 = new RegExp("^[A-Za-z0-9_-]+$", "u");
const pattern5 = new RegExp("^[ -~]*$", "u");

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
let data4 = data.model;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.provider === undefined){
const err10 = {instancePath:instancePath+"/model",schemaPath:"#/$defs/ModelBlock/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema32.required,parentSchema:schema32,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
if(data4.name === undefined){
const err11 = {instancePath:instancePath+"/model",schemaPath:"#/$defs/ModelBlock/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema32.required,parentSchema:schema32,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
for(const key1 in data4){
if(!(func1.call(schema32.properties, key1))){
const err12 = {instancePath:instancePath+"/model",schemaPath:"#/$defs/ModelBlock/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema32,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data4.provider !== undefined){
let data5 = data4.provider;
if(!((((data5 === "openai") || (data5 === "azure_openai")) || (data5 === "openai_compatible")) || (data5 === "ollama"))){
const err13 = {instancePath:instancePath+"/model/provider",schemaPath:"#/$defs/ModelBlock/properties/provider/enum",keyword:"enum",params:{allowedValues: schema32.properties.provider.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.provider.enum,parentSchema:schema32.properties.provider,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data4.name !== undefined){
let data6 = data4.name;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err14 = {instancePath:instancePath+"/model/name",schemaPath:"#/$defs/ModelBlock/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema32.properties.name,data:data6};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
else {
const err15 = {instancePath:instancePath+"/model/name",schemaPath:"#/$defs/ModelBlock/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.name.type,parentSchema:schema32.properties.name,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data4.endpoint !== undefined){
let data7 = data4.endpoint;
if(typeof data7 !== "string"){
const err16 = {instancePath:instancePath+"/model/endpoint",schemaPath:"#/$defs/ModelBlock/properties/endpoint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.endpoint.type,parentSchema:schema32.properties.endpoint,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data4.api_key !== undefined){
let data8 = data4.api_key;
if(typeof data8 !== "string"){
const err17 = {instancePath:instancePath+"/model/api_key",schemaPath:"#/$defs/ModelBlock/properties/api_key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.api_key.type,parentSchema:schema32.properties.api_key,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data4.headers !== undefined){
let data9 = data4.headers;
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key2 in data9){
const _errs23 = errors;
if(typeof key2 === "string"){
if(!pattern4.test(key2)){
const err18 = {instancePath:instancePath+"/model/headers",schemaPath:"#/$defs/ModelBlock/properties/headers/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]+$"},message:"must match pattern \""+"^[A-Za-z0-9_-]+$"+"\"",schema:"^[A-Za-z0-9_-]+$",parentSchema:schema32.properties.headers.propertyNames,data:key2,propertyName:key2};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
var valid3 = _errs23 === errors;
if(!valid3){
const err19 = {instancePath:instancePath+"/model/headers",schemaPath:"#/$defs/ModelBlock/properties/headers/propertyNames",keyword:"propertyNames",params:{propertyName: key2},message:"property name must be valid",schema:schema32.properties.headers.propertyNames,parentSchema:schema32.properties.headers,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
for(const key3 in data9){
let data10 = data9[key3];
if(typeof data10 === "string"){
if(!pattern5.test(data10)){
const err20 = {instancePath:instancePath+"/model/headers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/ModelBlock/properties/headers/additionalProperties/pattern",keyword:"pattern",params:{pattern: "^[ -~]*$"},message:"must match pattern \""+"^[ -~]*$"+"\"",schema:"^[ -~]*$",parentSchema:schema32.properties.headers.additionalProperties,data:data10};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/model/headers/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/ModelBlock/properties/headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema32.properties.headers.additionalProperties.type,parentSchema:schema32.properties.headers.additionalProperties,data:data10};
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
else {
const err22 = {instancePath:instancePath+"/model/headers",schemaPath:"#/$defs/ModelBlock/properties/headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.properties.headers.type,parentSchema:schema32.properties.headers,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data4.api !== undefined){
let data11 = data4.api;
if(!((data11 === "responses") || (data11 === "chat_completions"))){
const err23 = {instancePath:instancePath+"/model/api",schemaPath:"#/$defs/ModelBlock/properties/api/enum",keyword:"enum",params:{allowedValues: schema32.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema32.properties.api.enum,parentSchema:schema32.properties.api,data:data11};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data4.temperature !== undefined){
let data12 = data4.temperature;
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 2 || isNaN(data12)){
const err24 = {instancePath:instancePath+"/model/temperature",schemaPath:"#/$defs/ModelBlock/properties/temperature/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2},message:"must be <= 2",schema:2,parentSchema:schema32.properties.temperature,data:data12};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data12 < 0 || isNaN(data12)){
const err25 = {instancePath:instancePath+"/model/temperature",schemaPath:"#/$defs/ModelBlock/properties/temperature/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.temperature,data:data12};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
else {
const err26 = {instancePath:instancePath+"/model/temperature",schemaPath:"#/$defs/ModelBlock/properties/temperature/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.temperature.type,parentSchema:schema32.properties.temperature,data:data12};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data4.top_p !== undefined){
let data13 = data4.top_p;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 1 || isNaN(data13)){
const err27 = {instancePath:instancePath+"/model/top_p",schemaPath:"#/$defs/ModelBlock/properties/top_p/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema32.properties.top_p,data:data13};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
if(data13 < 0 || isNaN(data13)){
const err28 = {instancePath:instancePath+"/model/top_p",schemaPath:"#/$defs/ModelBlock/properties/top_p/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema32.properties.top_p,data:data13};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/model/top_p",schemaPath:"#/$defs/ModelBlock/properties/top_p/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema32.properties.top_p.type,parentSchema:schema32.properties.top_p,data:data13};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
if(data4.max_tokens !== undefined){
let data14 = data4.max_tokens;
if(!(((typeof data14 == "number") && (!(data14 % 1) && !isNaN(data14))) && (isFinite(data14)))){
const err30 = {instancePath:instancePath+"/model/max_tokens",schemaPath:"#/$defs/ModelBlock/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema32.properties.max_tokens.type,parentSchema:schema32.properties.max_tokens,data:data14};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 < 16 || isNaN(data14)){
const err31 = {instancePath:instancePath+"/model/max_tokens",schemaPath:"#/$defs/ModelBlock/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16},message:"must be >= 16",schema:16,parentSchema:schema32.properties.max_tokens,data:data14};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
}
}
else {
const err32 = {instancePath:instancePath+"/model",schemaPath:"#/$defs/ModelBlock/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema32.type,parentSchema:schema32,data:data4};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
if(data.instructions !== undefined){
let data15 = data.instructions;
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
for(const key4 in data15){
if(!((key4 === "inline") || (key4 === "file"))){
const err33 = {instancePath:instancePath+"/instructions",schemaPath:"#/properties/instructions/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.instructions,data:data15};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data15.inline !== undefined){
let data16 = data15.inline;
if(typeof data16 === "string"){
if(func2(data16) < 1){
const err34 = {instancePath:instancePath+"/instructions/inline",schemaPath:"#/properties/instructions/properties/inline/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.instructions.properties.inline,data:data16};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/instructions/inline",schemaPath:"#/properties/instructions/properties/inline/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.instructions.properties.inline.type,parentSchema:schema31.properties.instructions.properties.inline,data:data16};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
if(data15.file !== undefined){
let data17 = data15.file;
if(typeof data17 === "string"){
if(func2(data17) < 1){
const err36 = {instancePath:instancePath+"/instructions/file",schemaPath:"#/properties/instructions/properties/file/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema31.properties.instructions.properties.file,data:data17};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
else {
const err37 = {instancePath:instancePath+"/instructions/file",schemaPath:"#/properties/instructions/properties/file/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.instructions.properties.file.type,parentSchema:schema31.properties.instructions.properties.file,data:data17};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
}
else {
const err38 = {instancePath:instancePath+"/instructions",schemaPath:"#/properties/instructions/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.instructions.type,parentSchema:schema31.properties.instructions,data:data15};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data.response_format !== undefined){
let data18 = data.response_format;
if((!(data18 && typeof data18 == "object" && !Array.isArray(data18))) && (typeof data18 !== "string")){
const err39 = {instancePath:instancePath+"/response_format",schemaPath:"#/properties/response_format/type",keyword:"type",params:{type: schema31.properties.response_format.type},message:"must be object,string",schema:schema31.properties.response_format.type,parentSchema:schema31.properties.response_format,data:data18};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
if(data.openai !== undefined){
let data19 = data.openai;
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
for(const key5 in data19){
if(!((((key5 === "max_turns") || (key5 === "max_tool_calls")) || (key5 === "max_wall_clock_ms")) || (key5 === "effort"))){
const err40 = {instancePath:instancePath+"/openai",schemaPath:"#/properties/openai/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema31.properties.openai,data:data19};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
if(data19.max_turns !== undefined){
let data20 = data19.max_turns;
if(!(((typeof data20 == "number") && (!(data20 % 1) && !isNaN(data20))) && (isFinite(data20)))){
const err41 = {instancePath:instancePath+"/openai/max_turns",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema33.type,parentSchema:schema33,data:data20};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
if((typeof data20 == "number") && (isFinite(data20))){
if(data20 > 2147483647 || isNaN(data20)){
const err42 = {instancePath:instancePath+"/openai/max_turns",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema33,data:data20};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
if(data20 < 1 || isNaN(data20)){
const err43 = {instancePath:instancePath+"/openai/max_turns",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema33,data:data20};
if(vErrors === null){
vErrors = [err43];
}
else {
vErrors.push(err43);
}
errors++;
}
}
}
if(data19.max_tool_calls !== undefined){
let data21 = data19.max_tool_calls;
if(!(((typeof data21 == "number") && (!(data21 % 1) && !isNaN(data21))) && (isFinite(data21)))){
const err44 = {instancePath:instancePath+"/openai/max_tool_calls",schemaPath:"#/properties/openai/properties/max_tool_calls/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema31.properties.openai.properties.max_tool_calls.type,parentSchema:schema31.properties.openai.properties.max_tool_calls,data:data21};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
if((typeof data21 == "number") && (isFinite(data21))){
if(data21 > 2147483647 || isNaN(data21)){
const err45 = {instancePath:instancePath+"/openai/max_tool_calls",schemaPath:"#/properties/openai/properties/max_tool_calls/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema31.properties.openai.properties.max_tool_calls,data:data21};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
if(data21 < 0 || isNaN(data21)){
const err46 = {instancePath:instancePath+"/openai/max_tool_calls",schemaPath:"#/properties/openai/properties/max_tool_calls/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema31.properties.openai.properties.max_tool_calls,data:data21};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
}
if(data19.max_wall_clock_ms !== undefined){
let data22 = data19.max_wall_clock_ms;
if(!(((typeof data22 == "number") && (!(data22 % 1) && !isNaN(data22))) && (isFinite(data22)))){
const err47 = {instancePath:instancePath+"/openai/max_wall_clock_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema33.type,parentSchema:schema33,data:data22};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
if((typeof data22 == "number") && (isFinite(data22))){
if(data22 > 2147483647 || isNaN(data22)){
const err48 = {instancePath:instancePath+"/openai/max_wall_clock_ms",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema33,data:data22};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
if(data22 < 1 || isNaN(data22)){
const err49 = {instancePath:instancePath+"/openai/max_wall_clock_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema33,data:data22};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
}
}
if(data19.effort !== undefined){
let data23 = data19.effort;
if(!((((((data23 === "none") || (data23 === "minimal")) || (data23 === "low")) || (data23 === "medium")) || (data23 === "high")) || (data23 === "max"))){
const err50 = {instancePath:instancePath+"/openai/effort",schemaPath:"#/properties/openai/properties/effort/enum",keyword:"enum",params:{allowedValues: schema31.properties.openai.properties.effort.enum},message:"must be equal to one of the allowed values",schema:schema31.properties.openai.properties.effort.enum,parentSchema:schema31.properties.openai.properties.effort,data:data23};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
}
else {
const err51 = {instancePath:instancePath+"/openai",schemaPath:"#/properties/openai/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.openai.type,parentSchema:schema31.properties.openai,data:data19};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data.claude !== undefined){
let data24 = data.claude;
if(!(data24 && typeof data24 == "object" && !Array.isArray(data24))){
const err52 = {instancePath:instancePath+"/claude",schemaPath:"#/properties/claude/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.properties.claude.type,parentSchema:schema31.properties.claude,data:data24};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
}
}
else {
const err53 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
