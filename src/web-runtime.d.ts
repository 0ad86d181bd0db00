// The files that the build copies from onnxruntime-web have the interface that all of ONNX Runtime's builds share.
export * from "onnxruntime-common";
