telemetry: off
extends: [recommended-strict, diff-recommended]
