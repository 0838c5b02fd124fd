/* Keeps code together that a process may never run. Linux maps a binary in blocks of 64 KiB or more,
   so a function that runs makes its neighbours resident too. The first line that matches counts, and
   a line that matches nothing does no harm. */
SECTIONS {
  .text.grouped : {
    INCLUDE cold.ld
    /* Every start parses the flags of all modules. */
    *(.text.*clap_builder*)
    /* Equal ones are merged under any one's name, so their names say nothing of who runs them. */
    *(.text.*drop_in_place*)
    /* Rarely run, and instantiated all over the binary. */
    *(.text.*5slice4sort*)
    *(.text.*5btree4node* .text.*5btree6remove* .text.*5btree3fix*)
    *(.text.*fmt..Debug*)
    /* The modules, each with the libraries that only it uses. */
    *(.text.*bowline_aiven* .text.*jsonpath* .text.*pest*)
    *(.text.*bowline_pulp*)
    *(.text.*bowline_sql* .text.*postgres* .text.*mysql* .text.*num_bigint*)
    *(.text.*bowline_aws* .text.*aws_sigv4* .text.*aws_smithy* .text.*quick_xml*)
    *(.text.*bowline_merge*)
    *(.text.*bowline_rollout*)
    *(.text.*bowline_rotation*)
    *(.text.*bowline_vault*)
    *(.text.*bowline_secrets*push* .text.*bowline_secrets*fan_out*)
    *(.text.*bowline_secrets*)
    /* Templates, with their cryptography. */
    *(.text.*bowline_template* .text.*3rsa* .text.*ssh_key* .text.*crypto_bigint* .text.*rcgen*)
    *(.text.*p12_keystore* .text.*x509_cert* .text.*elliptic* .text.*primeorder* .text.*3aes* .text.*aes..*)
    *(.text.*regex* .text.*aho_corasick*)
    /* In a Pod there is no kubeconfig to parse. */
    *(.text.*saphyr* .text.*granit*)
    /* Commands other than `run`. */
    *(.text.*schemars* .text.*apiextensions*)
    *(.text.*7bowline7inspect* .text.*7bowline4plan* .text.*clap_complete* .text.*encoding_rs* .text.*annotate_snippets*)
    /* Instantiated for each kind. */
    *(.text.*serde_ignored* .text.*serde_path_to_error*)
    *(.text.*k8s_openapi*)
  }
} INSERT BEFORE .text;
