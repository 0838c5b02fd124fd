# It has more sources than a status lists. Most are missing, and the selected ones are skipped.
apiVersion: bowline.dev/v1alpha1
kind: SecretMerge
metadata: {name: wide}
spec:
  sources:
    - {name: shop-login}
    - {selector: {matchLabels: {gateway: public}}, keys: {absent: "{name}"}}
    - {name: absent-1, optional: true}
    - {name: absent-2, optional: true}
    - {name: absent-3, optional: true}
    - {name: absent-4, optional: true}
    - {name: absent-5, optional: true}
    - {name: absent-6, optional: true}
    - {name: absent-7, optional: true}
    - {name: absent-8, optional: true}
    - {name: absent-9, optional: true}
    - {name: absent-10, optional: true}
    - {name: absent-11, optional: true}
    - {name: absent-12, optional: true}
    - {name: absent-13, optional: true}
    - {name: absent-14, optional: true}
    - {name: absent-15, optional: true}
    - {name: absent-16, optional: true}
    - {name: absent-17, optional: true}
    - {name: absent-18, optional: true}
    - {name: absent-19, optional: true}
    - {name: absent-20, optional: true}
