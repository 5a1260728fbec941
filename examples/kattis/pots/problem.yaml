name: Pots
uuid: 6f1d7c52-93b4-4c0e-8a57-2e9b0d41c7a3
source: After POJ 3414
validation: custom
license: permission
rights_owner: The pots contributors
