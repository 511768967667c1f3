// Code generated from schemas/capability-descriptor.schema.json by scripts/generate.mjs. DO NOT EDIT.
import imported0 from "ajv/dist/runtime/ucs2length.js";
"use strict";
export const validate = validate20;
const schema31 = {"$schema":"https://json-schema.org/draft/2020-12/schema","$id":"capability-descriptor.schema.json","title":"CapabilityDescriptor","description":"oneturn.v1.CapabilityDescriptor in protobuf JSON with snake_case names. proto/oneturn/v1/capability.proto documents each field.","type":"object","additionalProperties":false,"required":["capability_id","effect_class"],"properties":{"capability_id":{"$ref":"common.schema.json#/$defs/id"},"version":{"$ref":"common.schema.json#/$defs/uint32"},"subject_types":{"$ref":"common.schema.json#/$defs/strings"},"description":{"type":"string"},"input_schema":{"$ref":"common.schema.json#/$defs/struct"},"result_schema":{"$ref":"common.schema.json#/$defs/struct"},"effect_class":{"$ref":"common.schema.json#/$defs/effect_class"},"required_permissions":{"$ref":"common.schema.json#/$defs/strings"},"approval_mode":{"$ref":"common.schema.json#/$defs/approval_mode"},"handler":{"type":"string"},"timeout_ms":{"$ref":"common.schema.json#/$defs/timeout_ms"},"retry_class":{"type":"string"},"conflict_key_recipe":{"type":"string"},"idempotency_key_recipe":{"type":"string"},"sensitive_fields":{"$ref":"common.schema.json#/$defs/strings"},"enabled_channels":{"$ref":"common.schema.json#/$defs/strings"}}};
const schema33 = {"type":"string","minLength":1,"maxLength":1024};
const schema34 = {"type":"integer","minimum":0,"maximum":4294967295};
const schema35 = {"type":"array","items":{"type":"string"}};
const schema36 = {"type":["object","null"]};
const schema38 = {"enum":["EFFECT_CLASS_READ","EFFECT_CLASS_DRAFT","EFFECT_CLASS_SEND","EFFECT_CLASS_MUTATE","EFFECT_CLASS_LAUNCH","EFFECT_CLASS_HANDOFF"]};
const schema40 = {"enum":["APPROVAL_MODE_UNSPECIFIED","APPROVAL_MODE_NEVER","APPROVAL_MODE_POLICY","APPROVAL_MODE_ALWAYS"]};
const schema41 = {"description":"At most what a 32-bit timer holds: about 24 days.","type":"integer","minimum":0,"maximum":2147483647};
const func1 = Object.prototype.hasOwnProperty;
const func2 = (imported0.default ?? imported0);

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data, dynamicAnchors={}}={}){
/*# sourceURL="capability-descriptor.schema.json" */;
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
if(data.capability_id === undefined){
const err0 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "capability_id"},message:"must have required property '"+"capability_id"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.effect_class === undefined){
const err1 = {instancePath,schemaPath:"#/required",keyword:"required",params:{missingProperty: "effect_class"},message:"must have required property '"+"effect_class"+"'",schema:schema31.required,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(func1.call(schema31.properties, key0))){
const err2 = {instancePath,schemaPath:"#/additionalProperties",keyword:"additionalProperties",params:{additionalProperty: key0},message:"must NOT have additional properties",schema:false,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.capability_id !== undefined){
let data0 = data.capability_id;
if(typeof data0 === "string"){
if(func2(data0) > 1024){
const err3 = {instancePath:instancePath+"/capability_id",schemaPath:"common.schema.json#/$defs/id/maxLength",keyword:"maxLength",params:{limit: 1024},message:"must NOT have more than 1024 characters",schema:1024,parentSchema:schema33,data:data0};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(func2(data0) < 1){
const err4 = {instancePath:instancePath+"/capability_id",schemaPath:"common.schema.json#/$defs/id/minLength",keyword:"minLength",params:{limit: 1},message:"must NOT have fewer than 1 characters",schema:1,parentSchema:schema33,data:data0};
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
const err5 = {instancePath:instancePath+"/capability_id",schemaPath:"common.schema.json#/$defs/id/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema33.type,parentSchema:schema33,data:data0};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.version !== undefined){
let data1 = data.version;
if(!(((typeof data1 == "number") && (!(data1 % 1) && !isNaN(data1))) && (isFinite(data1)))){
const err6 = {instancePath:instancePath+"/version",schemaPath:"common.schema.json#/$defs/uint32/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema34.type,parentSchema:schema34,data:data1};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if((typeof data1 == "number") && (isFinite(data1))){
if(data1 > 4294967295 || isNaN(data1)){
const err7 = {instancePath:instancePath+"/version",schemaPath:"common.schema.json#/$defs/uint32/maximum",keyword:"maximum",params:{comparison: "<=", limit: 4294967295},message:"must be <= 4294967295",schema:4294967295,parentSchema:schema34,data:data1};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data1 < 0 || isNaN(data1)){
const err8 = {instancePath:instancePath+"/version",schemaPath:"common.schema.json#/$defs/uint32/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema34,data:data1};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
}
if(data.subject_types !== undefined){
let data2 = data.subject_types;
if(Array.isArray(data2)){
const len0 = data2.length;
for(let i0=0; i0<len0; i0++){
let data3 = data2[i0];
if(typeof data3 !== "string"){
const err9 = {instancePath:instancePath+"/subject_types/" + i0,schemaPath:"common.schema.json#/$defs/strings/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema35.items.type,parentSchema:schema35.items,data:data3};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
}
else {
const err10 = {instancePath:instancePath+"/subject_types",schemaPath:"common.schema.json#/$defs/strings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data2};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.description !== undefined){
let data4 = data.description;
if(typeof data4 !== "string"){
const err11 = {instancePath:instancePath+"/description",schemaPath:"#/properties/description/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.description.type,parentSchema:schema31.properties.description,data:data4};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.input_schema !== undefined){
let data5 = data.input_schema;
if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (data5 !== null)){
const err12 = {instancePath:instancePath+"/input_schema",schemaPath:"common.schema.json#/$defs/struct/type",keyword:"type",params:{type: schema36.type},message:"must be object,null",schema:schema36.type,parentSchema:schema36,data:data5};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.result_schema !== undefined){
let data6 = data.result_schema;
if((!(data6 && typeof data6 == "object" && !Array.isArray(data6))) && (data6 !== null)){
const err13 = {instancePath:instancePath+"/result_schema",schemaPath:"common.schema.json#/$defs/struct/type",keyword:"type",params:{type: schema36.type},message:"must be object,null",schema:schema36.type,parentSchema:schema36,data:data6};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.effect_class !== undefined){
let data7 = data.effect_class;
if(!((((((data7 === "EFFECT_CLASS_READ") || (data7 === "EFFECT_CLASS_DRAFT")) || (data7 === "EFFECT_CLASS_SEND")) || (data7 === "EFFECT_CLASS_MUTATE")) || (data7 === "EFFECT_CLASS_LAUNCH")) || (data7 === "EFFECT_CLASS_HANDOFF"))){
const err14 = {instancePath:instancePath+"/effect_class",schemaPath:"common.schema.json#/$defs/effect_class/enum",keyword:"enum",params:{allowedValues: schema38.enum},message:"must be equal to one of the allowed values",schema:schema38.enum,parentSchema:schema38,data:data7};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.required_permissions !== undefined){
let data8 = data.required_permissions;
if(Array.isArray(data8)){
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
let data9 = data8[i1];
if(typeof data9 !== "string"){
const err15 = {instancePath:instancePath+"/required_permissions/" + i1,schemaPath:"common.schema.json#/$defs/strings/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema35.items.type,parentSchema:schema35.items,data:data9};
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
const err16 = {instancePath:instancePath+"/required_permissions",schemaPath:"common.schema.json#/$defs/strings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data8};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.approval_mode !== undefined){
let data10 = data.approval_mode;
if(!((((data10 === "APPROVAL_MODE_UNSPECIFIED") || (data10 === "APPROVAL_MODE_NEVER")) || (data10 === "APPROVAL_MODE_POLICY")) || (data10 === "APPROVAL_MODE_ALWAYS"))){
const err17 = {instancePath:instancePath+"/approval_mode",schemaPath:"common.schema.json#/$defs/approval_mode/enum",keyword:"enum",params:{allowedValues: schema40.enum},message:"must be equal to one of the allowed values",schema:schema40.enum,parentSchema:schema40,data:data10};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.handler !== undefined){
let data11 = data.handler;
if(typeof data11 !== "string"){
const err18 = {instancePath:instancePath+"/handler",schemaPath:"#/properties/handler/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.handler.type,parentSchema:schema31.properties.handler,data:data11};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
}
if(data.timeout_ms !== undefined){
let data12 = data.timeout_ms;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err19 = {instancePath:instancePath+"/timeout_ms",schemaPath:"common.schema.json#/$defs/timeout_ms/type",keyword:"type",params:{type: "integer"},message:"must be integer",schema:schema41.type,parentSchema:schema41,data:data12};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
if((typeof data12 == "number") && (isFinite(data12))){
if(data12 > 2147483647 || isNaN(data12)){
const err20 = {instancePath:instancePath+"/timeout_ms",schemaPath:"common.schema.json#/$defs/timeout_ms/maximum",keyword:"maximum",params:{comparison: "<=", limit: 2147483647},message:"must be <= 2147483647",schema:2147483647,parentSchema:schema41,data:data12};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
if(data12 < 0 || isNaN(data12)){
const err21 = {instancePath:instancePath+"/timeout_ms",schemaPath:"common.schema.json#/$defs/timeout_ms/minimum",keyword:"minimum",params:{comparison: ">=", limit: 0},message:"must be >= 0",schema:0,parentSchema:schema41,data:data12};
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
if(data.retry_class !== undefined){
let data13 = data.retry_class;
if(typeof data13 !== "string"){
const err22 = {instancePath:instancePath+"/retry_class",schemaPath:"#/properties/retry_class/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.retry_class.type,parentSchema:schema31.properties.retry_class,data:data13};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.conflict_key_recipe !== undefined){
let data14 = data.conflict_key_recipe;
if(typeof data14 !== "string"){
const err23 = {instancePath:instancePath+"/conflict_key_recipe",schemaPath:"#/properties/conflict_key_recipe/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.conflict_key_recipe.type,parentSchema:schema31.properties.conflict_key_recipe,data:data14};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.idempotency_key_recipe !== undefined){
let data15 = data.idempotency_key_recipe;
if(typeof data15 !== "string"){
const err24 = {instancePath:instancePath+"/idempotency_key_recipe",schemaPath:"#/properties/idempotency_key_recipe/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema31.properties.idempotency_key_recipe.type,parentSchema:schema31.properties.idempotency_key_recipe,data:data15};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
if(data.sensitive_fields !== undefined){
let data16 = data.sensitive_fields;
if(Array.isArray(data16)){
const len2 = data16.length;
for(let i2=0; i2<len2; i2++){
let data17 = data16[i2];
if(typeof data17 !== "string"){
const err25 = {instancePath:instancePath+"/sensitive_fields/" + i2,schemaPath:"common.schema.json#/$defs/strings/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema35.items.type,parentSchema:schema35.items,data:data17};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
}
}
else {
const err26 = {instancePath:instancePath+"/sensitive_fields",schemaPath:"common.schema.json#/$defs/strings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data16};
if(vErrors === null){
vErrors = [err26];
}
else {
vErrors.push(err26);
}
errors++;
}
}
if(data.enabled_channels !== undefined){
let data18 = data.enabled_channels;
if(Array.isArray(data18)){
const len3 = data18.length;
for(let i3=0; i3<len3; i3++){
let data19 = data18[i3];
if(typeof data19 !== "string"){
const err27 = {instancePath:instancePath+"/enabled_channels/" + i3,schemaPath:"common.schema.json#/$defs/strings/items/type",keyword:"type",params:{type: "string"},message:"must be string",schema:schema35.items.type,parentSchema:schema35.items,data:data19};
if(vErrors === null){
vErrors = [err27];
}
else {
vErrors.push(err27);
}
errors++;
}
}
}
else {
const err28 = {instancePath:instancePath+"/enabled_channels",schemaPath:"common.schema.json#/$defs/strings/type",keyword:"type",params:{type: "array"},message:"must be array",schema:schema35.type,parentSchema:schema35,data:data18};
if(vErrors === null){
vErrors = [err28];
}
else {
vErrors.push(err28);
}
errors++;
}
}
}
else {
const err29 = {instancePath,schemaPath:"#/type",keyword:"type",params:{type: "object"},message:"must be object",schema:schema31.type,parentSchema:schema31,data};
if(vErrors === null){
vErrors = [err29];
}
else {
vErrors.push(err29);
}
errors++;
}
validate20.errors = vErrors;
return errors === 0;
}
validate20.evaluated = {"props":true,"dynamicProps":false,"dynamicItems":false};
