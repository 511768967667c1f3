package main

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"net/http"
)

// embed answers with random vectors of a real model's size.
func embed(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Input  []string
		Format string `json:"encoding_format"`
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var data []object
	for i := range request.Input {
		vector := make([]float32, 1536)
		for j := range vector {
			vector[j] = rand.Float32()
		}
		item := object{"index": i, "embedding": vector}
		if request.Format == "base64" {
			raw, _ := binary.Append(nil, binary.LittleEndian, vector)
			item["embedding"] = base64.StdEncoding.EncodeToString(raw)
		}
		data = append(data, item)
	}
	w.Header().Set("Content-Type", "application/json")
	json.NewEncoder(w).Encode(object{"data": data, "usage": object{"prompt_tokens": 200 * len(data), "total_tokens": 200 * len(data)}})
}
