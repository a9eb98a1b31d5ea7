FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY internal internal
COPY packs packs
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/ticketgym ./cmd/ticketgym

FROM scratch
# For a judge behind HTTPS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/ticketgym /ticketgym
# Any other user works too: the server writes nothing.
USER 65532:65532
# OpenEnv's port, and the default of Hugging Face Spaces.
ENV TICKETGYM_ADDR=0.0.0.0:8000,0.0.0.0:7860
EXPOSE 8000 7860
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["/ticketgym", "health"]
ENTRYPOINT ["/ticketgym"]
CMD ["serve"]
