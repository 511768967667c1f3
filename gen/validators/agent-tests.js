// Code generated from schemas/agent-tests.schema.json by scripts/generate.mjs. DO NOT EDIT.
import imported0 from "ajv/dist/runtime/ucs2length.js";
"use strict";
export const validate = validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","$id":"agent-tests.schema.json","title":"AgentTests","description":"The keys of an agent file that oneturn test reads.","type":"object","properties":{"test_cases":{"$ref":"#/$defs/TestCases"},"evaluations":{"$ref":"#/$defs/Evaluations"}},"$defs":{"TestCases":{"description":"What oneturn test runs.","type":"array","items":{"$ref":"#/$defs/TestCase"}},"TestCase":{"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1},"input":{"description":"One user message.","type":"string","minLength":1},"turns":{"description":"The user messages of one session.","type":"array","minItems":1,"items":{"$ref":"#/$defs/TestTurn"}},"request":{"description":"The path of a request file.","type":"string","minLength":1},"gateway":{"description":"The result of each read, by capability id.","type":"object","additionalProperties":{"$ref":"#/$defs/CannedRead"}},"expected_tools":{"description":"Tools or capability ids that the model must call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"forbidden_tools":{"description":"Tools or capability ids that the model must not try to call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"expected_actions":{"description":"Actions that the proposal must hold.","type":"array","minItems":1,"items":{"$ref":"#/$defs/ActionPattern"}},"forbidden_actions":{"description":"Actions that the proposal must not hold.","type":"array","minItems":1,"items":{"$ref":"#/$defs/ActionPattern"}},"next_step":{"enum":["continue","wait","ask_human","complete","abandon"]},"max_cost_usd":{"description":"The most that the agent may spend. The judge's cost is not counted.","type":"number","minimum":0},"ground_truth":{"description":"A reference answer, compared by text overlap.","type":"string","minLength":1},"thresholds":{"$ref":"#/$defs/Thresholds"},"criteria":{"description":"Statements about the answer, each judged by a model.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"faithfulness":{"description":"The least share of the answer's claims that the retrieved passages must support.","type":"number","exclusiveMinimum":0,"maximum":1}}},"TestTurn":{"type":"object","additionalProperties":false,"required":["input"],"properties":{"input":{"type":"string","minLength":1},"expected_tools":{"description":"Tools or capability ids that the model must call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"forbidden_tools":{"description":"Tools or capability ids that the model must not try to call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"max_cost_usd":{"description":"The most that the agent may spend. The judge's cost is not counted.","type":"number","minimum":0},"ground_truth":{"description":"A reference answer, compared by text overlap.","type":"string","minLength":1},"thresholds":{"$ref":"#/$defs/Thresholds"},"criteria":{"description":"Statements about the answer, each judged by a model.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"faithfulness":{"description":"The least share of the answer's claims that the retrieved passages must support.","type":"number","exclusiveMinimum":0,"maximum":1}}},"CannedRead":{"type":"object","additionalProperties":false,"properties":{"result":{"description":"Any JSON value.","type":["object","array","string","number","boolean","null"]},"refusal":{"type":"string","minLength":1},"evidence_ref":{"type":"string","minLength":1}}},"ActionPattern":{"type":"object","additionalProperties":false,"required":["capability"],"properties":{"capability":{"type":"string","minLength":1},"input":{"description":"Keys that the action's input must have, with these values.","type":"object"}}},"Thresholds":{"description":"The least overlap with ground_truth, for each metric that is named.","type":"object","additionalProperties":false,"properties":{"f1":{"type":"number","exclusiveMinimum":0,"maximum":1},"rouge_l":{"type":"number","exclusiveMinimum":0,"maximum":1},"bleu":{"type":"number","exclusiveMinimum":0,"maximum":1}},"minProperties":1},"Evaluations":{"description":"Settings that all test cases share.","type":"object","additionalProperties":false,"properties":{"model":{"description":"The judge: a model's name on the agent's endpoint, or a whole model block.","anyOf":[{"type":"string","minLength":1},{"$ref":"agent.schema.json#/$defs/ModelBlock"}]},"thresholds":{"$ref":"#/$defs/Thresholds"}}}}};
const schema32 = {"description":"What oneturn test runs.","type":"array","items":{"$ref":"#/$defs/TestCase"}};
const schema33 = {"type":"object","additionalProperties":false,"required":["name"],"properties":{"name":{"type":"string","minLength":1},"input":{"description":"One user message.","type":"string","minLength":1},"turns":{"description":"The user messages of one session.","type":"array","minItems":1,"items":{"$ref":"#/$defs/TestTurn"}},"request":{"description":"The path of a request file.","type":"string","minLength":1},"gateway":{"description":"The result of each read, by capability id.","type":"object","additionalProperties":{"$ref":"#/$defs/CannedRead"}},"expected_tools":{"description":"Tools or capability ids that the model must call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"forbidden_tools":{"description":"Tools or capability ids that the model must not try to call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"expected_actions":{"description":"Actions that the proposal must hold.","type":"array","minItems":1,"items":{"$ref":"#/$defs/ActionPattern"}},"forbidden_actions":{"description":"Actions that the proposal must not hold.","type":"array","minItems":1,"items":{"$ref":"#/$defs/ActionPattern"}},"next_step":{"enum":["continue","wait","ask_human","complete","abandon"]},"max_cost_usd":{"description":"The most that the agent may spend. The judge's cost is not counted.","type":"number","minimum":0},"ground_truth":{"description":"A reference answer, compared by text overlap.","type":"string","minLength":1},"thresholds":{"$ref":"#/$defs/Thresholds"},"criteria":{"description":"Statements about the answer, each judged by a model.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"faithfulness":{"description":"The least share of the answer's claims that the retrieved passages must support.","type":"number","exclusiveMinimum":0,"maximum":1}}};
const schema36 = {"type":"object","additionalProperties":false,"properties":{"result":{"description":"Any JSON value.","type":["object","array","string","number","boolean","null"]},"refusal":{"type":"string","minLength":1},"evidence_ref":{"type":"string","minLength":1}}};
const schema37 = {"type":"object","additionalProperties":false,"required":["capability"],"properties":{"capability":{"type":"string","minLength":1},"input":{"description":"Keys that the action's input must have, with these values.","type":"object"}}};
const schema35 = {"description":"The least overlap with ground_truth, for each metric that is named.","type":"object","additionalProperties":false,"properties":{"f1":{"type":"number","exclusiveMinimum":0,"maximum":1},"rouge_l":{"type":"number","exclusiveMinimum":0,"maximum":1},"bleu":{"type":"number","exclusiveMinimum":0,"maximum":1}},"minProperties":1};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (imported0.default ?? imported0);
const schema34 = {"type":"object","additionalProperties":false,"required":["input"],"properties":{"input":{"type":"string","minLength":1},"expected_tools":{"description":"Tools or capability ids that the model must call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"forbidden_tools":{"description":"Tools or capability ids that the model must not try to call.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"max_cost_usd":{"description":"The most that the agent may spend. The judge's cost is not counted.","type":"number","minimum":0},"ground_truth":{"description":"A reference answer, compared by text overlap.","type":"string","minLength":1},"thresholds":{"$ref":"#/$defs/Thresholds"},"criteria":{"description":"Statements about the answer, each judged by a model.","type":"array","minItems":1,"items":{"type":"string","minLength":1}},"faithfulness":{"description":"The least share of the answer's claims that the retrieved passages must support.","type":"number","exclusiveMinimum":0,"maximum":1}}};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate23.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.input === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'",schema:schema34.required,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "input") || (key0 === "expected_tools")) || (key0 === "forbidden_tools")) || (key0 === "max_cost_usd")) || (key0 === "ground_truth")) || (key0 === "thresholds")) || (key0 === "criteria")) || (key0 === "faithfulness"))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.input !== undefined){
let data0 = data.input;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err2 = {instancePath:instancePath+"/input",schemaPath:"#/properties/input/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema34.properties.input,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.properties.input.type,parentSchema:schema34.properties.input,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.expected_tools !== undefined){
let data1 = data.expected_tools;
if(Array.isArray(data1)){
if(data1.length < 1){
const err4 = {instancePath:instancePath+"/expected_tools",schemaPath:"#/properties/expected_tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema34.properties.expected_tools,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err5 = {instancePath:instancePath+"/expected_tools/" + i0,schemaPath:"#/properties/expected_tools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema34.properties.expected_tools.items,data:data2};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/expected_tools/" + i0,schemaPath:"#/properties/expected_tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.properties.expected_tools.items.type,parentSchema:schema34.properties.expected_tools.items,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
}
else {
const err7 = {instancePath:instancePath+"/expected_tools",schemaPath:"#/properties/expected_tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema34.properties.expected_tools.type,parentSchema:schema34.properties.expected_tools,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.forbidden_tools !== undefined){
let data3 = data.forbidden_tools;
if(Array.isArray(data3)){
if(data3.length < 1){
const err8 = {instancePath:instancePath+"/forbidden_tools",schemaPath:"#/properties/forbidden_tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema34.properties.forbidden_tools,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err9 = {instancePath:instancePath+"/forbidden_tools/" + i1,schemaPath:"#/properties/forbidden_tools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema34.properties.forbidden_tools.items,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/forbidden_tools/" + i1,schemaPath:"#/properties/forbidden_tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.properties.forbidden_tools.items.type,parentSchema:schema34.properties.forbidden_tools.items,data:data4};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
}
else {
const err11 = {instancePath:instancePath+"/forbidden_tools",schemaPath:"#/properties/forbidden_tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema34.properties.forbidden_tools.type,parentSchema:schema34.properties.forbidden_tools,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.max_cost_usd !== undefined){
let data5 = data.max_cost_usd;
if((typeof data5 == "number") && (isFinite(data5))){
if(data5 < 0 || isNaN(data5)){
const err12 = {instancePath:instancePath+"/max_cost_usd",schemaPath:"#/properties/max_cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema34.properties.max_cost_usd,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/max_cost_usd",schemaPath:"#/properties/max_cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema34.properties.max_cost_usd.type,parentSchema:schema34.properties.max_cost_usd,data:data5};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.ground_truth !== undefined){
let data6 = data.ground_truth;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err14 = {instancePath:instancePath+"/ground_truth",schemaPath:"#/properties/ground_truth/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema34.properties.ground_truth,data:data6};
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
const err15 = {instancePath:instancePath+"/ground_truth",schemaPath:"#/properties/ground_truth/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.properties.ground_truth.type,parentSchema:schema34.properties.ground_truth,data:data6};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.thresholds !== undefined){
let data7 = data.thresholds;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(Object.keys(data7).length < 1){
const err16 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema35,data:data7};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
for(const key1 in data7){
if(!(((key1 === "f1") || (key1 === "rouge_l")) || (key1 === "bleu"))){
const err17 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema35,data:data7};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data7.f1 !== undefined){
let data8 = data7.f1;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 1 || isNaN(data8)){
const err18 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.f1,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(data8 <= 0 || isNaN(data8)){
const err19 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.f1,data:data8};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.f1.type,parentSchema:schema35.properties.f1,data:data8};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data7.rouge_l !== undefined){
let data9 = data7.rouge_l;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 1 || isNaN(data9)){
const err21 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.rouge_l,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
if(data9 <= 0 || isNaN(data9)){
const err22 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.rouge_l,data:data9};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.rouge_l.type,parentSchema:schema35.properties.rouge_l,data:data9};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data7.bleu !== undefined){
let data10 = data7.bleu;
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 > 1 || isNaN(data10)){
const err24 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.bleu,data:data10};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
if(data10 <= 0 || isNaN(data10)){
const err25 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.bleu,data:data10};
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
const err26 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.bleu.type,parentSchema:schema35.properties.bleu,data:data10};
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
else {
const err27 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.type,parentSchema:schema35,data:data7};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data.criteria !== undefined){
let data11 = data.criteria;
if(Array.isArray(data11)){
if(data11.length < 1){
const err28 = {instancePath:instancePath+"/criteria",schemaPath:"#/properties/criteria/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema34.properties.criteria,data:data11};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
const len2 = data11.length;
for(let i2=0; i2<len2; i2++){
let data12 = data11[i2];
if(typeof data12 === "string"){
if(func2(data12) < 1){
const err29 = {instancePath:instancePath+"/criteria/" + i2,schemaPath:"#/properties/criteria/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema34.properties.criteria.items,data:data12};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/criteria/" + i2,schemaPath:"#/properties/criteria/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema34.properties.criteria.items.type,parentSchema:schema34.properties.criteria.items,data:data12};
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
else {
const err31 = {instancePath:instancePath+"/criteria",schemaPath:"#/properties/criteria/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema34.properties.criteria.type,parentSchema:schema34.properties.criteria,data:data11};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
}
if(data.faithfulness !== undefined){
let data13 = data.faithfulness;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 1 || isNaN(data13)){
const err32 = {instancePath:instancePath+"/faithfulness",schemaPath:"#/properties/faithfulness/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema34.properties.faithfulness,data:data13};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
if(data13 <= 0 || isNaN(data13)){
const err33 = {instancePath:instancePath+"/faithfulness",schemaPath:"#/properties/faithfulness/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema34.properties.faithfulness,data:data13};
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
const err34 = {instancePath:instancePath+"/faithfulness",schemaPath:"#/properties/faithfulness/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema34.properties.faithfulness.type,parentSchema:schema34.properties.faithfulness,data:data13};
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
const err35 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema34.type,parentSchema:schema34,data};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
validate23.errors = vErrors;
return errors === 0;
}
validate23.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate22.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.name === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema33.required,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema33.properties, key0))){
const err1 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
let data0 = data.name;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err2 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.name,data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.name.type,parentSchema:schema33.properties.name,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.input !== undefined){
let data1 = data.input;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err4 = {instancePath:instancePath+"/input",schemaPath:"#/properties/input/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.input,data:data1};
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
const err5 = {instancePath:instancePath+"/input",schemaPath:"#/properties/input/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.input.type,parentSchema:schema33.properties.input,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.turns !== undefined){
let data2 = data.turns;
if(Array.isArray(data2)){
if(data2.length < 1){
const err6 = {instancePath:instancePath+"/turns",schemaPath:"#/properties/turns/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema33.properties.turns,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
if(!(validate23(data2[i0], {instancePath:instancePath+"/turns/" + i0,parentData:data2,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate23.errors : append(vErrors, validate23.errors);
errors = vErrors.length;
}
}
}
else {
const err7 = {instancePath:instancePath+"/turns",schemaPath:"#/properties/turns/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.turns.type,parentSchema:schema33.properties.turns,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.request !== undefined){
let data4 = data.request;
if(typeof data4 === "string"){
if(func2(data4) < 1){
const err8 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.request,data:data4};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/request",schemaPath:"#/properties/request/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.request.type,parentSchema:schema33.properties.request,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.gateway !== undefined){
let data5 = data.gateway;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
let data6 = data5[key1];
if(data6 && typeof data6 == "object" && !Array.isArray(data6)){
for(const key2 in data6){
if(!(((key2 === "result") || (key2 === "refusal")) || (key2 === "evidence_ref"))){
const err10 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/CannedRead/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key2},message:"must NOT have additional properties",schema:false,parentSchema:schema36,data:data6};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data6.result !== undefined){
let data7 = data6.result;
if((((typeof data7 != "object") && (typeof data7 !== "string")) && (!((typeof data7 == "number") && (isFinite(data7))))) && (typeof data7 !== "boolean")){
const err11 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/result",schemaPath:"#/$defs/CannedRead/properties/result/type",keyword:"type",params:{type: schema36.properties.result.type},message:"must be object,array,string,number,boolean,null",schema:schema36.properties.result.type,parentSchema:schema36.properties.result,data:data7};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data6.refusal !== undefined){
let data8 = data6.refusal;
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err12 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/refusal",schemaPath:"#/$defs/CannedRead/properties/refusal/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema36.properties.refusal,data:data8};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/refusal",schemaPath:"#/$defs/CannedRead/properties/refusal/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.properties.refusal.type,parentSchema:schema36.properties.refusal,data:data8};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data6.evidence_ref !== undefined){
let data9 = data6.evidence_ref;
if(typeof data9 === "string"){
if(func2(data9) < 1){
const err14 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/evidence_ref",schemaPath:"#/$defs/CannedRead/properties/evidence_ref/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema36.properties.evidence_ref,data:data9};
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
const err15 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1")+"/evidence_ref",schemaPath:"#/$defs/CannedRead/properties/evidence_ref/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema36.properties.evidence_ref.type,parentSchema:schema36.properties.evidence_ref,data:data9};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath:instancePath+"/gateway/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/CannedRead/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema36.type,parentSchema:schema36,data:data6};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
}
else {
const err17 = {instancePath:instancePath+"/gateway",schemaPath:"#/properties/gateway/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.properties.gateway.type,parentSchema:schema33.properties.gateway,data:data5};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.expected_tools !== undefined){
let data10 = data.expected_tools;
if(Array.isArray(data10)){
if(data10.length < 1){
const err18 = {instancePath:instancePath+"/expected_tools",schemaPath:"#/properties/expected_tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema33.properties.expected_tools,data:data10};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
const len1 = data10.length;
for(let i1=0; i1<len1; i1++){
let data11 = data10[i1];
if(typeof data11 === "string"){
if(func2(data11) < 1){
const err19 = {instancePath:instancePath+"/expected_tools/" + i1,schemaPath:"#/properties/expected_tools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.expected_tools.items,data:data11};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/expected_tools/" + i1,schemaPath:"#/properties/expected_tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.expected_tools.items.type,parentSchema:schema33.properties.expected_tools.items,data:data11};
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
else {
const err21 = {instancePath:instancePath+"/expected_tools",schemaPath:"#/properties/expected_tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.expected_tools.type,parentSchema:schema33.properties.expected_tools,data:data10};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.forbidden_tools !== undefined){
let data12 = data.forbidden_tools;
if(Array.isArray(data12)){
if(data12.length < 1){
const err22 = {instancePath:instancePath+"/forbidden_tools",schemaPath:"#/properties/forbidden_tools/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema33.properties.forbidden_tools,data:data12};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
const len2 = data12.length;
for(let i2=0; i2<len2; i2++){
let data13 = data12[i2];
if(typeof data13 === "string"){
if(func2(data13) < 1){
const err23 = {instancePath:instancePath+"/forbidden_tools/" + i2,schemaPath:"#/properties/forbidden_tools/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.forbidden_tools.items,data:data13};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
else {
const err24 = {instancePath:instancePath+"/forbidden_tools/" + i2,schemaPath:"#/properties/forbidden_tools/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.forbidden_tools.items.type,parentSchema:schema33.properties.forbidden_tools.items,data:data13};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {instancePath:instancePath+"/forbidden_tools",schemaPath:"#/properties/forbidden_tools/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.forbidden_tools.type,parentSchema:schema33.properties.forbidden_tools,data:data12};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
if(data.expected_actions !== undefined){
let data14 = data.expected_actions;
if(Array.isArray(data14)){
if(data14.length < 1){
const err26 = {instancePath:instancePath+"/expected_actions",schemaPath:"#/properties/expected_actions/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema33.properties.expected_actions,data:data14};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
const len3 = data14.length;
for(let i3=0; i3<len3; i3++){
let data15 = data14[i3];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.capability === undefined){
const err27 = {instancePath:instancePath+"/expected_actions/" + i3,schemaPath:"#/$defs/ActionPattern/required",keyword:"required",params:{missingProperty: "capability"},message:"must have required property '"+"capability"+"'",schema:schema37.required,parentSchema:schema37,data:data15};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
for(const key3 in data15){
if(!((key3 === "capability") || (key3 === "input"))){
const err28 = {instancePath:instancePath+"/expected_actions/" + i3,schemaPath:"#/$defs/ActionPattern/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data15};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
if(data15.capability !== undefined){
let data16 = data15.capability;
if(typeof data16 === "string"){
if(func2(data16) < 1){
const err29 = {instancePath:instancePath+"/expected_actions/" + i3+"/capability",schemaPath:"#/$defs/ActionPattern/properties/capability/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema37.properties.capability,data:data16};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/expected_actions/" + i3+"/capability",schemaPath:"#/$defs/ActionPattern/properties/capability/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.capability.type,parentSchema:schema37.properties.capability,data:data16};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data15.input !== undefined){
let data17 = data15.input;
if(!(data17 && typeof data17 == "object" && !Array.isArray(data17))){
const err31 = {instancePath:instancePath+"/expected_actions/" + i3+"/input",schemaPath:"#/$defs/ActionPattern/properties/input/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.properties.input.type,parentSchema:schema37.properties.input,data:data17};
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
else {
const err32 = {instancePath:instancePath+"/expected_actions/" + i3,schemaPath:"#/$defs/ActionPattern/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data15};
if(vErrors === null){
vErrors = [err32];
}
else {
vErrors.push(err32);
}
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/expected_actions",schemaPath:"#/properties/expected_actions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.expected_actions.type,parentSchema:schema33.properties.expected_actions,data:data14};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data.forbidden_actions !== undefined){
let data18 = data.forbidden_actions;
if(Array.isArray(data18)){
if(data18.length < 1){
const err34 = {instancePath:instancePath+"/forbidden_actions",schemaPath:"#/properties/forbidden_actions/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema33.properties.forbidden_actions,data:data18};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
const len4 = data18.length;
for(let i4=0; i4<len4; i4++){
let data19 = data18[i4];
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.capability === undefined){
const err35 = {instancePath:instancePath+"/forbidden_actions/" + i4,schemaPath:"#/$defs/ActionPattern/required",keyword:"required",params:{missingProperty: "capability"},message:"must have required property '"+"capability"+"'",schema:schema37.required,parentSchema:schema37,data:data19};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
for(const key4 in data19){
if(!((key4 === "capability") || (key4 === "input"))){
const err36 = {instancePath:instancePath+"/forbidden_actions/" + i4,schemaPath:"#/$defs/ActionPattern/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key4},message:"must NOT have additional properties",schema:false,parentSchema:schema37,data:data19};
if(vErrors === null){
vErrors = [err36];
}
else {
vErrors.push(err36);
}
errors++;
}
}
if(data19.capability !== undefined){
let data20 = data19.capability;
if(typeof data20 === "string"){
if(func2(data20) < 1){
const err37 = {instancePath:instancePath+"/forbidden_actions/" + i4+"/capability",schemaPath:"#/$defs/ActionPattern/properties/capability/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema37.properties.capability,data:data20};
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
const err38 = {instancePath:instancePath+"/forbidden_actions/" + i4+"/capability",schemaPath:"#/$defs/ActionPattern/properties/capability/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema37.properties.capability.type,parentSchema:schema37.properties.capability,data:data20};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
}
if(data19.input !== undefined){
let data21 = data19.input;
if(!(data21 && typeof data21 == "object" && !Array.isArray(data21))){
const err39 = {instancePath:instancePath+"/forbidden_actions/" + i4+"/input",schemaPath:"#/$defs/ActionPattern/properties/input/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.properties.input.type,parentSchema:schema37.properties.input,data:data21};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
}
}
else {
const err40 = {instancePath:instancePath+"/forbidden_actions/" + i4,schemaPath:"#/$defs/ActionPattern/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema37.type,parentSchema:schema37,data:data19};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
else {
const err41 = {instancePath:instancePath+"/forbidden_actions",schemaPath:"#/properties/forbidden_actions/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.forbidden_actions.type,parentSchema:schema33.properties.forbidden_actions,data:data18};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
}
if(data.next_step !== undefined){
let data22 = data.next_step;
if(!(((((data22 === "continue") || (data22 === "wait")) || (data22 === "ask_human")) || (data22 === "complete")) || (data22 === "abandon"))){
const err42 = {instancePath:instancePath+"/next_step",schemaPath:"#/properties/next_step/enum",keyword:"enum",params:{allowedValues: schema33.properties.next_step.enum},message:"must be equal to one of the allowed values",schema:schema33.properties.next_step.enum,parentSchema:schema33.properties.next_step,data:data22};
if(vErrors === null){
vErrors = [err42];
}
else {
vErrors.push(err42);
}
errors++;
}
}
if(data.max_cost_usd !== undefined){
let data23 = data.max_cost_usd;
if((typeof data23 == "number") && (isFinite(data23))){
if(data23 < 0 || isNaN(data23)){
const err43 = {instancePath:instancePath+"/max_cost_usd",schemaPath:"#/properties/max_cost_usd/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema33.properties.max_cost_usd,data:data23};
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
const err44 = {instancePath:instancePath+"/max_cost_usd",schemaPath:"#/properties/max_cost_usd/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.properties.max_cost_usd.type,parentSchema:schema33.properties.max_cost_usd,data:data23};
if(vErrors === null){
vErrors = [err44];
}
else {
vErrors.push(err44);
}
errors++;
}
}
if(data.ground_truth !== undefined){
let data24 = data.ground_truth;
if(typeof data24 === "string"){
if(func2(data24) < 1){
const err45 = {instancePath:instancePath+"/ground_truth",schemaPath:"#/properties/ground_truth/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.ground_truth,data:data24};
if(vErrors === null){
vErrors = [err45];
}
else {
vErrors.push(err45);
}
errors++;
}
}
else {
const err46 = {instancePath:instancePath+"/ground_truth",schemaPath:"#/properties/ground_truth/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.ground_truth.type,parentSchema:schema33.properties.ground_truth,data:data24};
if(vErrors === null){
vErrors = [err46];
}
else {
vErrors.push(err46);
}
errors++;
}
}
if(data.thresholds !== undefined){
let data25 = data.thresholds;
if(data25 && typeof data25 == "object" && !Array.isArray(data25)){
if(Object.keys(data25).length < 1){
const err47 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema35,data:data25};
if(vErrors === null){
vErrors = [err47];
}
else {
vErrors.push(err47);
}
errors++;
}
for(const key5 in data25){
if(!(((key5 === "f1") || (key5 === "rouge_l")) || (key5 === "bleu"))){
const err48 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key5},message:"must NOT have additional properties",schema:false,parentSchema:schema35,data:data25};
if(vErrors === null){
vErrors = [err48];
}
else {
vErrors.push(err48);
}
errors++;
}
}
if(data25.f1 !== undefined){
let data26 = data25.f1;
if((typeof data26 == "number") && (isFinite(data26))){
if(data26 > 1 || isNaN(data26)){
const err49 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.f1,data:data26};
if(vErrors === null){
vErrors = [err49];
}
else {
vErrors.push(err49);
}
errors++;
}
if(data26 <= 0 || isNaN(data26)){
const err50 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.f1,data:data26};
if(vErrors === null){
vErrors = [err50];
}
else {
vErrors.push(err50);
}
errors++;
}
}
else {
const err51 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.f1.type,parentSchema:schema35.properties.f1,data:data26};
if(vErrors === null){
vErrors = [err51];
}
else {
vErrors.push(err51);
}
errors++;
}
}
if(data25.rouge_l !== undefined){
let data27 = data25.rouge_l;
if((typeof data27 == "number") && (isFinite(data27))){
if(data27 > 1 || isNaN(data27)){
const err52 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.rouge_l,data:data27};
if(vErrors === null){
vErrors = [err52];
}
else {
vErrors.push(err52);
}
errors++;
}
if(data27 <= 0 || isNaN(data27)){
const err53 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.rouge_l,data:data27};
if(vErrors === null){
vErrors = [err53];
}
else {
vErrors.push(err53);
}
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.rouge_l.type,parentSchema:schema35.properties.rouge_l,data:data27};
if(vErrors === null){
vErrors = [err54];
}
else {
vErrors.push(err54);
}
errors++;
}
}
if(data25.bleu !== undefined){
let data28 = data25.bleu;
if((typeof data28 == "number") && (isFinite(data28))){
if(data28 > 1 || isNaN(data28)){
const err55 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.bleu,data:data28};
if(vErrors === null){
vErrors = [err55];
}
else {
vErrors.push(err55);
}
errors++;
}
if(data28 <= 0 || isNaN(data28)){
const err56 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.bleu,data:data28};
if(vErrors === null){
vErrors = [err56];
}
else {
vErrors.push(err56);
}
errors++;
}
}
else {
const err57 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.bleu.type,parentSchema:schema35.properties.bleu,data:data28};
if(vErrors === null){
vErrors = [err57];
}
else {
vErrors.push(err57);
}
errors++;
}
}
}
else {
const err58 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.type,parentSchema:schema35,data:data25};
if(vErrors === null){
vErrors = [err58];
}
else {
vErrors.push(err58);
}
errors++;
}
}
if(data.criteria !== undefined){
let data29 = data.criteria;
if(Array.isArray(data29)){
if(data29.length < 1){
const err59 = {instancePath:instancePath+"/criteria",schemaPath:"#/properties/criteria/minItems",keyword:"minItems",params:{limit: 1},message:"must NOT have fewer than 1 items",schema:1,parentSchema:schema33.properties.criteria,data:data29};
if(vErrors === null){
vErrors = [err59];
}
else {
vErrors.push(err59);
}
errors++;
}
const len5 = data29.length;
for(let i5=0; i5<len5; i5++){
let data30 = data29[i5];
if(typeof data30 === "string"){
if(func2(data30) < 1){
const err60 = {instancePath:instancePath+"/criteria/" + i5,schemaPath:"#/properties/criteria/items/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33.properties.criteria.items,data:data30};
if(vErrors === null){
vErrors = [err60];
}
else {
vErrors.push(err60);
}
errors++;
}
}
else {
const err61 = {instancePath:instancePath+"/criteria/" + i5,schemaPath:"#/properties/criteria/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.properties.criteria.items.type,parentSchema:schema33.properties.criteria.items,data:data30};
if(vErrors === null){
vErrors = [err61];
}
else {
vErrors.push(err61);
}
errors++;
}
}
}
else {
const err62 = {instancePath:instancePath+"/criteria",schemaPath:"#/properties/criteria/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema33.properties.criteria.type,parentSchema:schema33.properties.criteria,data:data29};
if(vErrors === null){
vErrors = [err62];
}
else {
vErrors.push(err62);
}
errors++;
}
}
if(data.faithfulness !== undefined){
let data31 = data.faithfulness;
if((typeof data31 == "number") && (isFinite(data31))){
if(data31 > 1 || isNaN(data31)){
const err63 = {instancePath:instancePath+"/faithfulness",schemaPath:"#/properties/faithfulness/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema33.properties.faithfulness,data:data31};
if(vErrors === null){
vErrors = [err63];
}
else {
vErrors.push(err63);
}
errors++;
}
if(data31 <= 0 || isNaN(data31)){
const err64 = {instancePath:instancePath+"/faithfulness",schemaPath:"#/properties/faithfulness/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema33.properties.faithfulness,data:data31};
if(vErrors === null){
vErrors = [err64];
}
else {
vErrors.push(err64);
}
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/faithfulness",schemaPath:"#/properties/faithfulness/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema33.properties.faithfulness.type,parentSchema:schema33.properties.faithfulness,data:data31};
if(vErrors === null){
vErrors = [err65];
}
else {
vErrors.push(err65);
}
errors++;
}
}
}
else {
const err66 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.type,parentSchema:schema33,data};
if(vErrors === null){
vErrors = [err66];
}
else {
vErrors.push(err66);
}
errors++;
}
validate22.errors = vErrors;
return errors === 0;
}
validate22.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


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
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!(validate22(data[i0], {instancePath:instancePath+"/" + i0,parentData:data,parentDataProperty:i0,rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate22.errors : append(vErrors, validate22.errors);
errors = vErrors.length;
}
}
}
else {
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate21.errors = vErrors;
return errors === 0;
}
validate21.evaluated = {"items":true,"dynamicProps":false,"dynamicItems":false};

const schema40 = {"description":"Settings that all test cases share.","type":"object","additionalProperties":false,"properties":{"model":{"description":"The judge: a model's name on the agent's endpoint, or a whole model block.","anyOf":[{"type":"string","minLength":1},{"$ref":"agent.schema.json#/$defs/ModelBlock"}]},"thresholds":{"$ref":"#/$defs/Thresholds"}}};
const schema42 = {"type":"object","additionalProperties":false,"required":["provider","name"],"properties":{"provider":{"enum":["openai","azure_openai","openai_compatible","ollama","scripted"]},"script":{"description":"For the provider scripted: the file of replies that stand in for a model.","type":"string","minLength":1},"name":{"description":"The model, or on Azure the deployment.","type":"string","minLength":1},"endpoint":{"description":"Base URL of the API.","type":"string"},"api_key":{"type":"string"},"headers":{"description":"Extra HTTP headers for this provider alone.","$ref":"#/$defs/Headers"},"api":{"enum":["responses","chat_completions"]},"temperature":{"type":"number","minimum":0,"maximum":2},"top_p":{"type":"number","minimum":0,"maximum":1},"max_tokens":{"description":"Most output tokens of one model call.","type":"integer","minimum":16},"effort":{"$ref":"#/$defs/Effort"},"price":{"description":"US dollars per million tokens, in place of the bundled table.","type":"object","additionalProperties":false,"required":["input","output"],"properties":{"input":{"type":"number","minimum":0,"maximum":1000000},"cached_input":{"type":"number","minimum":0,"maximum":1000000},"output":{"type":"number","minimum":0,"maximum":1000000}}},"stall_timeout_ms":{"description":"The longest silence of one attempt before it is given up.","$ref":"#/$defs/Positive"}}};
const schema43 = {"type":"object","propertyNames":{"pattern":"^[A-Za-z0-9_-]+$"},"additionalProperties":{"type":"string","pattern":"^[ -~]*$"}};
const schema44 = {"description":"Reasoning effort; max is sent as xhigh.","enum":["none","minimal","low","medium","high","max"]};
const schema45 = {"type":"integer","minimum":1,"maximum":2147483647};
const pattern4 = new RegExp("^[A-Za-z0-9_-]+$", "u");
const pattern5 = new RegExp("^[ -~]*$", "u");

function validate60(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate60.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.provider === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "provider"},message:"must have required property '"+"provider"+"'",schema:schema42.required,parentSchema:schema42,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "name"},message:"must have required property '"+"name"+"'",schema:schema42.required,parentSchema:schema42,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema42.properties, key0))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema42,data};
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
if(!(((((data0 === "openai") || (data0 === "azure_openai")) || (data0 === "openai_compatible")) || (data0 === "ollama")) || (data0 === "scripted"))){
const err3 = {instancePath:instancePath+"/provider",schemaPath:"#/properties/provider/enum",keyword:"enum",params:{allowedValues: schema42.properties.provider.enum},message:"must be equal to one of the allowed values",schema:schema42.properties.provider.enum,parentSchema:schema42.properties.provider,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.script !== undefined){
let data1 = data.script;
if(typeof data1 === "string"){
if(func2(data1) < 1){
const err4 = {instancePath:instancePath+"/script",schemaPath:"#/properties/script/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema42.properties.script,data:data1};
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
const err5 = {instancePath:instancePath+"/script",schemaPath:"#/properties/script/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema42.properties.script.type,parentSchema:schema42.properties.script,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.name !== undefined){
let data2 = data.name;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err6 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema42.properties.name,data:data2};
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
const err7 = {instancePath:instancePath+"/name",schemaPath:"#/properties/name/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema42.properties.name.type,parentSchema:schema42.properties.name,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.endpoint !== undefined){
let data3 = data.endpoint;
if(typeof data3 !== "string"){
const err8 = {instancePath:instancePath+"/endpoint",schemaPath:"#/properties/endpoint/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema42.properties.endpoint.type,parentSchema:schema42.properties.endpoint,data:data3};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.api_key !== undefined){
let data4 = data.api_key;
if(typeof data4 !== "string"){
const err9 = {instancePath:instancePath+"/api_key",schemaPath:"#/properties/api_key/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema42.properties.api_key.type,parentSchema:schema42.properties.api_key,data:data4};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.headers !== undefined){
let data5 = data.headers;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
const _errs14 = errors;
if(typeof key1 === "string"){
if(!pattern4.test(key1)){
const err10 = {instancePath:instancePath+"/headers",schemaPath:"#/$defs/Headers/propertyNames/pattern",keyword:"pattern",params:{pattern: "^[A-Za-z0-9_-]+$"},message:"must match pattern \""+"^[A-Za-z0-9_-]+$"+"\"",schema:"^[A-Za-z0-9_-]+$",parentSchema:schema43.propertyNames,data:key1,propertyName:key1};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
var valid2 = _errs14 === errors;
if(!valid2){
const err11 = {instancePath:instancePath+"/headers",schemaPath:"#/$defs/Headers/propertyNames",keyword:"propertyNames",params:{propertyName: key1},message:"property name must be valid",schema:schema43.propertyNames,parentSchema:schema43,data:data5};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
for(const key2 in data5){
let data6 = data5[key2];
if(typeof data6 === "string"){
if(!pattern5.test(data6)){
const err12 = {instancePath:instancePath+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Headers/additionalProperties/pattern",keyword:"pattern",params:{pattern: "^[ -~]*$"},message:"must match pattern \""+"^[ -~]*$"+"\"",schema:"^[ -~]*$",parentSchema:schema43.additionalProperties,data:data6};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/headers/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),schemaPath:"#/$defs/Headers/additionalProperties/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema43.additionalProperties.type,parentSchema:schema43.additionalProperties,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
}
else {
const err14 = {instancePath:instancePath+"/headers",schemaPath:"#/$defs/Headers/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema43.type,parentSchema:schema43,data:data5};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.api !== undefined){
let data7 = data.api;
if(!((data7 === "responses") || (data7 === "chat_completions"))){
const err15 = {instancePath:instancePath+"/api",schemaPath:"#/properties/api/enum",keyword:"enum",params:{allowedValues: schema42.properties.api.enum},message:"must be equal to one of the allowed values",schema:schema42.properties.api.enum,parentSchema:schema42.properties.api,data:data7};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.temperature !== undefined){
let data8 = data.temperature;
if((typeof data8 == "number") && (isFinite(data8))){
if(data8 > 2 || isNaN(data8)){
const err16 = {instancePath:instancePath+"/temperature",schemaPath:"#/properties/temperature/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2},message:"must be <= 2",schema:2,parentSchema:schema42.properties.temperature,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
if(data8 < 0 || isNaN(data8)){
const err17 = {instancePath:instancePath+"/temperature",schemaPath:"#/properties/temperature/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema42.properties.temperature,data:data8};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/temperature",schemaPath:"#/properties/temperature/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema42.properties.temperature.type,parentSchema:schema42.properties.temperature,data:data8};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.top_p !== undefined){
let data9 = data.top_p;
if((typeof data9 == "number") && (isFinite(data9))){
if(data9 > 1 || isNaN(data9)){
const err19 = {instancePath:instancePath+"/top_p",schemaPath:"#/properties/top_p/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema42.properties.top_p,data:data9};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if(data9 < 0 || isNaN(data9)){
const err20 = {instancePath:instancePath+"/top_p",schemaPath:"#/properties/top_p/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema42.properties.top_p,data:data9};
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
const err21 = {instancePath:instancePath+"/top_p",schemaPath:"#/properties/top_p/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema42.properties.top_p.type,parentSchema:schema42.properties.top_p,data:data9};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.max_tokens !== undefined){
let data10 = data.max_tokens;
if(!(((typeof data10 == "number") && (!(data10 % 1) && !isNaN(data10))) && (isFinite(data10)))){
const err22 = {instancePath:instancePath+"/max_tokens",schemaPath:"#/properties/max_tokens/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema42.properties.max_tokens.type,parentSchema:schema42.properties.max_tokens,data:data10};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
if((typeof data10 == "number") && (isFinite(data10))){
if(data10 < 16 || isNaN(data10)){
const err23 = {instancePath:instancePath+"/max_tokens",schemaPath:"#/properties/max_tokens/minimum",keyword:"minimum",params:{comparison: ">=", limit: 16},message:"must be >= 16",schema:16,parentSchema:schema42.properties.max_tokens,data:data10};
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
if(data.effort !== undefined){
let data11 = data.effort;
if(!((((((data11 === "none") || (data11 === "minimal")) || (data11 === "low")) || (data11 === "medium")) || (data11 === "high")) || (data11 === "max"))){
const err24 = {instancePath:instancePath+"/effort",schemaPath:"#/$defs/Effort/enum",keyword:"enum",params:{allowedValues: schema44.enum},message:"must be equal to one of the allowed values",schema:schema44.enum,parentSchema:schema44,data:data11};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.price !== undefined){
let data12 = data.price;
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.input === undefined){
const err25 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/required",keyword:"required",params:{missingProperty: "input"},message:"must have required property '"+"input"+"'",schema:schema42.properties.price.required,parentSchema:schema42.properties.price,data:data12};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(data12.output === undefined){
const err26 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/required",keyword:"required",params:{missingProperty: "output"},message:"must have required property '"+"output"+"'",schema:schema42.properties.price.required,parentSchema:schema42.properties.price,data:data12};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
for(const key3 in data12){
if(!(((key3 === "input") || (key3 === "cached_input")) || (key3 === "output"))){
const err27 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key3},message:"must NOT have additional properties",schema:false,parentSchema:schema42.properties.price,data:data12};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
if(data12.input !== undefined){
let data13 = data12.input;
if((typeof data13 == "number") && (isFinite(data13))){
if(data13 > 1000000 || isNaN(data13)){
const err28 = {instancePath:instancePath+"/price/input",schemaPath:"#/properties/price/properties/input/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema42.properties.price.properties.input,data:data13};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
if(data13 < 0 || isNaN(data13)){
const err29 = {instancePath:instancePath+"/price/input",schemaPath:"#/properties/price/properties/input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema42.properties.price.properties.input,data:data13};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/price/input",schemaPath:"#/properties/price/properties/input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema42.properties.price.properties.input.type,parentSchema:schema42.properties.price.properties.input,data:data13};
if(vErrors === null){
vErrors = [err30];
}
else {
vErrors.push(err30);
}
errors++;
}
}
if(data12.cached_input !== undefined){
let data14 = data12.cached_input;
if((typeof data14 == "number") && (isFinite(data14))){
if(data14 > 1000000 || isNaN(data14)){
const err31 = {instancePath:instancePath+"/price/cached_input",schemaPath:"#/properties/price/properties/cached_input/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema42.properties.price.properties.cached_input,data:data14};
if(vErrors === null){
vErrors = [err31];
}
else {
vErrors.push(err31);
}
errors++;
}
if(data14 < 0 || isNaN(data14)){
const err32 = {instancePath:instancePath+"/price/cached_input",schemaPath:"#/properties/price/properties/cached_input/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema42.properties.price.properties.cached_input,data:data14};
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
const err33 = {instancePath:instancePath+"/price/cached_input",schemaPath:"#/properties/price/properties/cached_input/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema42.properties.price.properties.cached_input.type,parentSchema:schema42.properties.price.properties.cached_input,data:data14};
if(vErrors === null){
vErrors = [err33];
}
else {
vErrors.push(err33);
}
errors++;
}
}
if(data12.output !== undefined){
let data15 = data12.output;
if((typeof data15 == "number") && (isFinite(data15))){
if(data15 > 1000000 || isNaN(data15)){
const err34 = {instancePath:instancePath+"/price/output",schemaPath:"#/properties/price/properties/output/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1000000},message:"must be <= 1000000",schema:1000000,parentSchema:schema42.properties.price.properties.output,data:data15};
if(vErrors === null){
vErrors = [err34];
}
else {
vErrors.push(err34);
}
errors++;
}
if(data15 < 0 || isNaN(data15)){
const err35 = {instancePath:instancePath+"/price/output",schemaPath:"#/properties/price/properties/output/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema42.properties.price.properties.output,data:data15};
if(vErrors === null){
vErrors = [err35];
}
else {
vErrors.push(err35);
}
errors++;
}
}
else {
const err36 = {instancePath:instancePath+"/price/output",schemaPath:"#/properties/price/properties/output/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema42.properties.price.properties.output.type,parentSchema:schema42.properties.price.properties.output,data:data15};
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
else {
const err37 = {instancePath:instancePath+"/price",schemaPath:"#/properties/price/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema42.properties.price.type,parentSchema:schema42.properties.price,data:data12};
if(vErrors === null){
vErrors = [err37];
}
else {
vErrors.push(err37);
}
errors++;
}
}
if(data.stall_timeout_ms !== undefined){
let data16 = data.stall_timeout_ms;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err38 = {instancePath:instancePath+"/stall_timeout_ms",schemaPath:"#/$defs/Positive/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema45.type,parentSchema:schema45,data:data16};
if(vErrors === null){
vErrors = [err38];
}
else {
vErrors.push(err38);
}
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 > 2147483647 || isNaN(data16)){
const err39 = {instancePath:instancePath+"/stall_timeout_ms",schemaPath:"#/$defs/Positive/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema45,data:data16};
if(vErrors === null){
vErrors = [err39];
}
else {
vErrors.push(err39);
}
errors++;
}
if(data16 < 1 || isNaN(data16)){
const err40 = {instancePath:instancePath+"/stall_timeout_ms",schemaPath:"#/$defs/Positive/minimum",keyword:"minimum",params:{comparison: ">=", limit: 1},message:"must be >= 1",schema:1,parentSchema:schema45,data:data16};
if(vErrors === null){
vErrors = [err40];
}
else {
vErrors.push(err40);
}
errors++;
}
}
}
}
else {
const err41 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema42.type,parentSchema:schema42,data};
if(vErrors === null){
vErrors = [err41];
}
else {
vErrors.push(err41);
}
errors++;
}
validate60.errors = vErrors;
return errors === 0;
}
validate60.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};


function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
let vErrors = null;
let errors = 0;
const evaluated0 = validate27.evaluated;
if(evaluated0.dynamicProps){
evaluated0.props = undefined;
}
if(evaluated0.dynamicItems){
evaluated0.items = undefined;
}
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((key0 === "model") || (key0 === "thresholds"))){
const err0 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema40,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.model !== undefined){
let data0 = data.model;
const _errs3 = errors;
let valid1 = false;
const _errs4 = errors;
if(typeof data0 === "string"){
if(func2(data0) < 1){
const err1 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/anyOf/0/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema40.properties.model.anyOf[0],data:data0};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
else {
const err2 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/anyOf/0/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema40.properties.model.anyOf[0].type,parentSchema:schema40.properties.model.anyOf[0],data:data0};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
var _valid0 = _errs4 === errors;
valid1 = valid1 || _valid0;
const _errs6 = errors;
if(!(validate60(data0, {instancePath:instancePath+"/model",parentData:data,parentDataProperty:"model",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate60.errors : append(vErrors, validate60.errors);
errors = vErrors.length;
}
var _valid0 = _errs6 === errors;
valid1 = valid1 || _valid0;
if(!valid1){
const err3 = {instancePath:instancePath+"/model",schemaPath:"#/properties/model/anyOf",keyword:"anyOf",params:{},message:"must match a schema in anyOf",schema:schema40.properties.model.anyOf,parentSchema:schema40.properties.model,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
else {
errors = _errs3;
if(vErrors !== null){
if(_errs3){
vErrors.length = _errs3;
}
else {
vErrors = null;
}
}
}
}
if(data.thresholds !== undefined){
let data1 = data.thresholds;
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
if(Object.keys(data1).length < 1){
const err4 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/minProperties",keyword:"minProperties",params:{limit: 1},message:"must NOT have fewer than 1 properties",schema:1,parentSchema:schema35,data:data1};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key1 in data1){
if(!(((key1 === "f1") || (key1 === "rouge_l")) || (key1 === "bleu"))){
const err5 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key1},message:"must NOT have additional properties",schema:false,parentSchema:schema35,data:data1};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data1.f1 !== undefined){
let data2 = data1.f1;
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 1 || isNaN(data2)){
const err6 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.f1,data:data2};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data2 <= 0 || isNaN(data2)){
const err7 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.f1,data:data2};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/thresholds/f1",schemaPath:"#/$defs/Thresholds/properties/f1/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.f1.type,parentSchema:schema35.properties.f1,data:data2};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data1.rouge_l !== undefined){
let data3 = data1.rouge_l;
if((typeof data3 == "number") && (isFinite(data3))){
if(data3 > 1 || isNaN(data3)){
const err9 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.rouge_l,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(data3 <= 0 || isNaN(data3)){
const err10 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.rouge_l,data:data3};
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
const err11 = {instancePath:instancePath+"/thresholds/rouge_l",schemaPath:"#/$defs/Thresholds/properties/rouge_l/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.rouge_l.type,parentSchema:schema35.properties.rouge_l,data:data3};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data1.bleu !== undefined){
let data4 = data1.bleu;
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 1 || isNaN(data4)){
const err12 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/maximum",keyword:"maximum",params:{comparison: "<=", limit: 1},message:"must be <= 1",schema:1,parentSchema:schema35.properties.bleu,data:data4};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(data4 <= 0 || isNaN(data4)){
const err13 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/exclusiveMinimum",keyword:"exclusiveMinimum",params:{comparison: ">", limit: 0},message:"must be > 0",schema:0,parentSchema:schema35.properties.bleu,data:data4};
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
const err14 = {instancePath:instancePath+"/thresholds/bleu",schemaPath:"#/$defs/Thresholds/properties/bleu/type",keyword:"type",params:{type: "number"},message:"must be number",schema:schema35.properties.bleu.type,parentSchema:schema35.properties.bleu,data:data4};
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
const err15 = {instancePath:instancePath+"/thresholds",schemaPath:"#/$defs/Thresholds/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema35.type,parentSchema:schema35,data:data1};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
}
else {
const err16 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema40.type,parentSchema:schema40,data};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
validate27.errors = vErrors;
return errors === 0;
}
validate27.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};

const emptyObj0 = Object.create(null);

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
/*# sourceURL="agent-tests.schema.json" */;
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
if(data.test_cases !== undefined){
if(!(validate21(data.test_cases, {instancePath:instancePath+"/test_cases",parentData:data,parentDataProperty:"test_cases",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate21.errors : append(vErrors, validate21.errors);
errors = vErrors.length;
}
}
if(data.evaluations !== undefined){
if(!(validate27(data.evaluations, {instancePath:instancePath+"/evaluations",parentData:data,parentDataProperty:"evaluations",rootData,dynamicAnchors}))){
vErrors = vErrors === null ? validate27.errors : append(vErrors, validate27.errors);
errors = vErrors.length;
}
}
}
else {
const err0 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"test_cases":true,"evaluations":true})});
function append(all, more) {
for (const error of more) all.push(error);
return all;
}
