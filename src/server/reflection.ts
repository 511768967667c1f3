import { type DescFile, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import { nestedTypes } from "@bufbuild/protobuf/reflect";
import { FileDescriptorProtoSchema } from "@bufbuild/protobuf/wkt";
import { Code, type ConnectRouter } from "@connectrpc/connect";
import {
  ServerReflection,
  type ServerReflectionRequest,
  type ServerReflectionResponseSchema,
} from "../../gen/ts/grpc/reflection/v1/reflection_pb.ts";
import { ServerReflection as ServerReflectionAlpha } from "../../gen/ts/grpc/reflection/v1alpha/reflection_pb.ts";

type Question = ServerReflectionRequest["messageRequest"];
type Answer = NonNullable<MessageInitShape<typeof ServerReflectionResponseSchema>["messageResponse"]>;

/**
 * Serves gRPC reflection, v1 and v1alpha. It lists the services of `files`, and itself, so pass only
 * files whose services the router serves. It answers for those files and all that they import.
 */
export function registerReflection(router: ConnectRouter, files: readonly DescFile[]): void {
  const served = [...new Set([...files, ServerReflection.file, ServerReflectionAlpha.file])];
  // The two versions differ only in their package's name.
  for (const service of [ServerReflection, ServerReflectionAlpha as unknown as typeof ServerReflection]) {
    router.service(service, {
      async *serverReflectionInfo(requests) {
        for await (const request of requests) {
          const messageResponse = answer(request.messageRequest, served);
          yield { validHost: request.host, originalRequest: request, messageResponse };
        }
      },
    });
  }
}

function answer(question: Question, served: readonly DescFile[]): Answer {
  const known = withImports(served);
  const defining = (symbol: string): DescFile | undefined => known.find((file) => symbolsOf(file).includes(symbol));
  switch (question.case) {
    case "listServices": {
      const service = served.flatMap((file) => file.services).map(({ typeName }) => ({ name: typeName }));
      return { case: "listServicesResponse", value: { service } };
    }
    case "fileByFilename":
      return fileAnswer(
        known.find((file) => file.proto.name === question.value),
        "file",
      );
    case "fileContainingSymbol":
      return fileAnswer(defining(question.value), "symbol");
    // No served message has extensions.
    case "fileContainingExtension":
      return notFound("extension");
    case "allExtensionNumbersOfType":
      if (defining(question.value) === undefined) return notFound("type");
      return { case: "allExtensionNumbersResponse", value: { baseTypeName: question.value } };
    case undefined:
      return {
        case: "errorResponse",
        value: { errorCode: Code.InvalidArgument, errorMessage: "the request is empty" },
      };
  }
}

function fileAnswer(file: DescFile | undefined, sought: string): Answer {
  if (file === undefined) return notFound(sought);
  return { case: "fileDescriptorResponse", value: { fileDescriptorProto: withImports([file]).map(encode) } };
}

function notFound(sought: string): Answer {
  return { case: "errorResponse", value: { errorCode: Code.NotFound, errorMessage: `no such ${sought}` } };
}

function encode(file: DescFile): Uint8Array {
  return toBinary(FileDescriptorProtoSchema, file.proto);
}

/** The files, then all that they import, each once. */
function withImports(files: readonly DescFile[]): DescFile[] {
  const all = new Set(files);
  for (const file of all) for (const dependency of file.dependencies) all.add(dependency);
  return [...all];
}

function symbolsOf(file: DescFile): string[] {
  return [...nestedTypes(file)].flatMap((type) => {
    const { typeName } = type;
    // An enum's values are its siblings, not its members.
    const scope = type.kind === "enum" ? typeName.slice(0, typeName.lastIndexOf(".")) : typeName;
    const members =
      type.kind === "service"
        ? type.methods
        : type.kind === "message"
          ? [...type.fields, ...type.oneofs]
          : type.kind === "enum"
            ? type.values
            : [];
    return [typeName, ...members.map(({ name }) => `${scope}.${name}`)];
  });
}
