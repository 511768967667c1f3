// Code generated from schemas/agent-tests.schema.json by scripts/generate.mjs. DO NOT EDIT.
"use strict";
export const validate = validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","$id":"agent-tests.schema.json","title":"AgentTests","description":"The keys of an agent file that oneturn test reads.","type":"object","properties":{"test_cases":{"$ref":"#/$defs/TestCases"},"evaluations":{"$ref":"#/$defs/Evaluations"}},"$defs":{"TestCases":{"type":"array"},"Evaluations":{"type":"object"}}};
const schema32 = {"type":"array"};
const schema33 = {"type":"object"};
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
let data0 = data.test_cases;
if(!(Array.isArray(data0))){
const err0 = {instancePath:instancePath+"/test_cases",schemaPath:"#/$defs/TestCases/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema32.type,parentSchema:schema32,data:data0};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.evaluations !== undefined){
let data1 = data.evaluations;
if(!(data1 && typeof data1 == "object" && !Array.isArray(data1))){
const err1 = {instancePath:instancePath+"/evaluations",schemaPath:"#/$defs/Evaluations/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema33.type,parentSchema:schema33,data:data1};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = Object.assign({"dynamicProps":false,"dynamicItems":false}, {props: Object.assign(Object.create(emptyObj0), {"test_cases":true,"evaluations":true})});
