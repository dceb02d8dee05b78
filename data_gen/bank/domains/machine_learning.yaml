phrasebooks:
  - tool:
      name: automl.fit_classifier
      description: Trains a classifier that predicts a categorical column of a registered dataset.
      parameters:
        type: object
        required: [dataset, label_column, algorithm]
        properties:
          dataset: {type: string, description: Name of the registered dataset.}
          label_column: {type: string, description: Column that holds the class of each row.}
          algorithm: {type: string, enum: [logistic, svm, naive_bayes, boosted_trees], description: Learning algorithm to fit.}
          balance_classes: {type: boolean, description: Give rare classes more weight. Off by default.}
    values:
      dataset: table_name
      label_column: [churned, is_fraud, species, defect_type, approved, outcome, risk_band, clicked, diagnosis, returned, tier, is_spam]
      algorithm: [{value: logistic, say: [logistic regression, logit]}, {value: svm, say: [SVM, support vector]}, {value: naive_bayes, say: [naive Bayes]}, {value: boosted_trees, say: [gradient boosting, boosted trees]}]
    requests:
      - "Train a classifier on {dataset} to predict {label_column}, using the {algorithm} method."
      - "Can the {algorithm} approach learn '{label_column}' from the '{dataset}' dataset? Please fit it[ with balanced class weights{balance_classes=true}]."
      - "Our rules get only 61% right. Fit a classification model{...}."
      - "The classes are in {label_column} and the data is in {dataset}. Build the {algorithm} model."
      - "I would like a classifier for {label_column}{...}."
      - "Using {dataset}, fit the {algorithm} classifier with {label_column} as its target."
      - "{~first_name} has finished labelling {dataset}. Could you train a classifier on it{...}?"
      - "fit {algorithm} data={dataset} y={label_column}"
      - "new classifier{...}"
      - "throw {algorithm} at {dataset} and see if it can guess {label_column}"
      - "{label_column} from {dataset}, {algorithm}[, no reweighting{balance_classes=false}]"
      - "let's get a quick {algorithm} baseline trained{...}"
    clauses:
      dataset: ["on the {dataset} dataset"]
      label_column: ["with {label_column} as the label"]
      algorithm: ["using the {algorithm} algorithm"]
      balance_classes: ["with class balancing{balance_classes=true}", "leaving the classes unweighted{balance_classes=false}"]
    vague: ["Train a classifier on {dataset}."]
    ask:
      dataset: ["Which dataset should I train on?"]
      label_column: ["Which column holds the classes?"]
      algorithm: ["Which algorithm should I use?"]
    near_misses: ["Who invented the support vector machine?", "Hire 5 people to label our photos.", "Explain the bias-variance trade-off.", "Delete the classifier that {~first_name} trained."]
    result: {model_id: "{~opaque_id}", accuracy: 0.87}
    answers: ["Model {model_id} predicts {label_column} with accuracy {accuracy}."]
    errors: ["The label column has only one class."]
  - tool:
      name: automl.fit_clusters
      description: Groups the unlabelled rows of a dataset into clusters by k-means.
      parameters:
        type: object
        required: [dataset, k]
        properties:
          dataset: {type: string, description: Dataset whose rows are grouped.}
          k: {type: integer, description: Number of clusters to form.}
          features: {type: array, items: {type: string}, minItems: 2, maxItems: 4, description: Columns to cluster on. All are used if omitted.}
          restarts: {type: integer, description: Random initialisations to try. Defaults to 10.}
    values:
      dataset: table_name
      k: {range: [2, 16]}
      features: [age, income, tenure, basket_size, recency, visits, spend, latitude, longitude, session_length, weight, rating]
      restarts: {range: [3, 50]}
    requests:
      - "Cluster the rows of {dataset} into {k} groups[ based on {features}]."
      - "Could you run k-means{...}?"
      - "Marketing wants {k} segments by {~weekday}. Find them in the {dataset} dataset."
      - "Looking only at {features}, which {k} natural groups appear in {dataset}?"
      - "We have no labels for '{dataset}'. Please discover {k} clusters in it[, trying {restarts} initialisations]."
      - "Fit an unsupervised clustering{...}."
      - "With {restarts} restarts and k set to {k}, apply k-means to {dataset}."
      - "kmeans {dataset} k={k}"
      - "bunch similar rows of {dataset} together{...}"
      - "{k} centroids, data is {dataset}"
      - "segment {dataset}{...}"
      - "curious what falls out if you cluster {dataset} {k} ways"
    clauses:
      dataset: ["on {dataset}"]
      k: ["with {k} clusters"]
      features: ["using the columns {features}"]
      restarts: ["with {restarts} random restarts"]
    vague: ["Cluster the {dataset} data."]
    ask:
      dataset: ["Which dataset should I cluster?"]
      k: ["How many clusters do you want?"]
    near_misses: ["How does DBSCAN differ from k-means?", "Draw a dendrogram with 30 leaves.", "Add 3 nodes to our compute cluster.", "Think up catchy names for our customer segments."]
    result: {silhouette: "{~probability}"}
    answers: ["I formed {k} clusters, with a silhouette score of {silhouette}."]
    errors: ["The dataset has no numeric columns."]
  - tool:
      name: holdout_split
      description: Set aside a share of a dataset for testing and keep the rest for training.
      parameters:
        type: object
        required: [source, test_fraction]
        properties:
          source: {type: string, description: The dataset to divide.}
          test_fraction: {type: number, minimum: 0, maximum: 1, description: "Share held out, as a fraction from 0 to 1."}
          stratify_by: {type: string, description: Column whose proportions both parts preserve.}
          seed: {type: integer, description: Seed for the random shuffle.}
    values:
      source: table_name
      test_fraction: [{value: 0.2, say: ["20%", a fifth, "0.2"]}, {value: 0.1, say: ["10%", a tenth]}, {value: 0.25, say: [a quarter, "25%"]}, {value: 0.3, say: [30 percent, "0.3"]}, {value: 0.15, say: ["15%"]}, {value: 0.05, say: ["5%"]}, {value: 0.4, say: ["40%"]}, {value: 0.12, say: ["12%"]}]
      stratify_by: column_name
      seed: {range: [1, 9999]}
    requests:
      - "Hold out {test_fraction} of {source} for testing[, stratified by {stratify_by}]."
      - "Please make a train and test split{...}."
      - "The {source} dataset has 48,000 rows. Reserve {test_fraction} of them as a test set."
      - "With seed {seed}, divide '{source}' so that the test part is {test_fraction} of it."
      - "Could you separate {source} into training and test data{...}?"
      - "I want {test_fraction} of the examples kept unseen until evaluation. The dataset is {source}."
      - "Keep the proportions of {stratify_by} intact and carve {test_fraction} off {source} for testing."
      - "split {source} test={test_fraction}[ seed={seed}]"
      - "holdout set{...}"
      - "stash {test_fraction} of {source} so I can test on it later"
      - "oops, never made a test set for {source}, make one{...}"
      - "test size {test_fraction}, {source}"
    clauses:
      source: ["from {source}"]
      test_fraction: ["with {test_fraction} held out"]
      stratify_by: ["stratifying on {stratify_by}"]
      seed: ["using seed {seed}"]
    vague: ["Split {source} for training and testing."]
    ask:
      source: ["Which dataset should I split?"]
      test_fraction: ["What share goes to the test set?"]
    near_misses: ["What does data leakage mean?", "Generate 5000 synthetic training images.", "Find a public dataset about {~hobby}.", "Check the licence of our training data."]
    result: {train_rows: "{~large_count}", test_rows: "{~count}"}
    answers: ["{source} now has {train_rows} training rows and {test_rows} test rows."]
    errors: ["A stratum has too few rows to split."]
  - tool:
      name: score_confusion_counts
      description: Derives a classification metric from the cells of a binary confusion matrix.
      parameters:
        type: object
        required: [true_positives, false_positives, false_negatives, metric]
        properties:
          true_positives: {type: integer, description: Positive cases that were correctly flagged.}
          false_positives: {type: integer, description: Negative cases flagged by mistake.}
          false_negatives: {type: integer, description: Positive cases that the model missed.}
          metric: {type: string, enum: [precision, recall, f1, jaccard], description: The metric to derive.}
    values:
      true_positives: {range: [30, 900]}
      false_positives: {range: [2, 140]}
      false_negatives: {range: [2, 140]}
      metric: [{value: precision, say: [precision, positive predictive value]}, {value: recall, say: [recall, sensitivity]}, {value: f1, say: [F1 score, F1, F-measure]}, {value: jaccard, say: [Jaccard index, IoU]}]
    requests:
      - "Calculate the {metric} for {true_positives} true positives, {false_positives} false positives and {false_negatives} false negatives."
      - "My detector missed {false_negatives} faults, caught {true_positives} and raised {false_positives} false alarms. What is its {metric}?"
      - "What is the {metric} of my classifier{...}?"
      - "Version 3 of the filter blocked {false_positives} good emails and {true_positives} spam emails, and let {false_negatives} spam emails through. Report its {metric}."
      - "Please score this confusion matrix{...}."
      - "Given FN = {false_negatives}, FP = {false_positives} and TP = {true_positives}, find the {metric}."
      - "The reviewer asked for the {metric}. We had {true_positives} hits, {false_negatives} misses and {false_positives} wrong detections."
      - "{metric} tp {true_positives} fp {false_positives} fn {false_negatives}"
      - "work out {metric}{...}"
      - "{false_positives} type I errors, {false_negatives} type II, {true_positives} correct detections. {metric}?"
      - "so it got {true_positives} positives right, what {metric} is that{...}"
      - "metric from confusion counts{...}"
    clauses:
      true_positives: ["with {true_positives} true positives"]
      false_positives: ["given {false_positives} false positives", "counting {false_positives} false alarms"]
      false_negatives: ["with {false_negatives} false negatives"]
      metric: ["reporting the {metric}"]
    vague: ["What is the {metric} with {true_positives} true positives?"]
    ask:
      true_positives: ["How many true positives were there?"]
      false_positives: ["How many false positives?"]
      false_negatives: ["How many positives were missed?"]
      metric: ["Which metric do you want?"]
    near_misses: ["Plot the ROC curve at 50 thresholds.", "Where does the name F1 come from?", "Compute the BLEU score of these 200 translations.", "Colour my confusion matrix in shades of {~color}."]
    result: {score: "{~probability}"}
    answers: ["The {metric} is {score}."]
    errors: ["Counts cannot be negative."]
  - tool:
      name: launchFinetuneJob
      description: Queues a job that fine-tunes a pretrained checkpoint on an uploaded training file.
      parameters:
        type: object
        required: [base_model, training_file]
        properties:
          base_model: {type: string, description: Checkpoint to start from.}
          training_file: {type: string, description: "Uploaded examples, for instance chats.jsonl."}
          hyperparameters:
            type: object
            description: Overrides for the training defaults.
            properties:
              epochs: {type: integer, description: Passes over the training file.}
              batch_size: {type: integer, description: Examples in each optimiser step.}
              learning_rate: {type: number, description: Peak step size of the optimiser.}
    values:
      base_model: {regex: '(heron|quill|basalt|tern|moss)-(small|base|large|3b|7b)'}
      training_file: {regex: '(chats|tickets|reviews|pairs|faq|claims)(_v[2-6])?\.jsonl'}
      hyperparameters.epochs: {range: [2, 30]}
      hyperparameters.batch_size: {range: [8, 128], step: 8}
      hyperparameters.learning_rate: [0.001, 0.002, 0.003, 0.005, 0.0001, 0.0002, 0.0003, 0.0004, 0.0005, 0.0008, 0.01, 0.02]
    requests:
      - "Fine-tune {base_model} on {training_file}[ for {hyperparameters.epochs} epochs]."
      - "I have uploaded {training_file}. Could you adapt {base_model} to it?"
      - "Please start a fine-tuning job{...}."
      - "With a batch size of {hyperparameters.batch_size} and a learning rate of {hyperparameters.learning_rate}, continue training {base_model} on {training_file}."
      - "The stock {base_model} gets our tone wrong. Fine-tune it{...}."
      - "Use the 900 examples in '{training_file}' to specialise the '{base_model}' checkpoint."
      - "Would you queue {hyperparameters.epochs} passes over {training_file}, starting from {base_model}[, in batches of {hyperparameters.batch_size}]?"
      - "finetune {base_model} {training_file}[ lr {hyperparameters.learning_rate}]"
      - "kick off a finetune{...}"
      - "{training_file} is clean now, teach it to {base_model}"
      - "sft run, data {training_file}, base {base_model}"
      - "time to tune {base_model}{...}"
    clauses:
      base_model: ["starting from {base_model}"]
      training_file: ["on the examples in {training_file}"]
      hyperparameters: ["for {hyperparameters.epochs} epochs", "at a learning rate of {hyperparameters.learning_rate}"]
    vague: ["Fine-tune {base_model} for me."]
    ask:
      base_model: ["Which checkpoint should it start from?"]
      training_file: ["Which file holds the examples?"]
    near_misses: ["Cancel the fine-tune that began on {~weekday}.", "How does LoRA work?", "Rent 8 GPUs for the weekend.", "Write a model card for our assistant."]
    result: {job_id: "{~opaque_id}"}
    answers: ["Job {job_id} is queued to tune {base_model}."]
    errors: ["The training file has a malformed line."]
  - tool:
      name: nn.conv_output_size
      description: Computes the side length of the feature map produced by a square convolution.
      parameters:
        type: object
        required: [input_size, kernel_size]
        properties:
          input_size: {type: integer, description: Side of the input in pixels.}
          kernel_size: {type: integer, description: Side of the filter in pixels.}
          stride: {type: integer, description: Step between filter positions. Defaults to 1.}
          padding: {type: integer, description: Zeros added on each edge. Defaults to 0.}
    values:
      input_size: {range: [28, 512], step: 4}
      kernel_size: {range: [2, 11]}
      stride: {range: [1, 4]}
      padding: {range: [1, 5]}
    requests:
      - "What output size does a kernel of {kernel_size} give on an input {input_size} pixels wide[ with stride {stride}]?"
      - "Work out the feature map size after a convolution{...}."
      - "My images are {input_size} pixels square. How large are they after a filter of size {kernel_size}?"
      - "Layer 2 has padding {padding}, stride {stride} and kernel {kernel_size}. What comes out when the input side is {input_size}?"
      - "How wide will the convolution output be{...}?"
      - "Apply a size {kernel_size} convolution with no padding{padding=0} to a map of side {input_size}, and tell me the new side."
      - "There are 64 filters, each {kernel_size} pixels across. Give the spatial output size for an input of {input_size}."
      - "conv out: in {input_size}, k {kernel_size}[, s {stride}][, p {padding}]"
      - "shape mismatch again, what size does my conv spit out{...}"
      - "kernel {kernel_size} over {input_size} px, output dims?"
      - "conv2d output side{...}"
      - "does a {input_size} px map shrink much under a size {kernel_size} kernel? need the exact size"
    clauses:
      input_size: ["for an input of {input_size} pixels"]
      kernel_size: ["with a kernel size of {kernel_size}"]
      stride: ["at stride {stride}"]
      padding: ["with padding of {padding}"]
    vague: ["How big is the convolution output for a {input_size} pixel input?"]
    ask:
      input_size: ["How wide is the input?"]
      kernel_size: ["What is the kernel size?"]
    near_misses: ["Visualise the filters in layer 3.", "Why do convolutions suit images?", "Resize my photo to 224 pixels.", "How many FLOPs does a 50-layer residual network use?"]
    result: {output_size: 26}
    answers: ["The feature map has a side of {output_size}."]
    errors: ["The kernel is larger than the padded input."]
  - tool:
      name: estimate_model_vram
      description: Estimates how much GPU memory a neural network of a given size will need.
      parameters:
        type: object
        required: [parameter_count, precision]
        properties:
          parameter_count: {type: integer, description: "Number of weights in full, so 2 million is 2000000."}
          precision: {type: string, enum: [fp32, fp16, int8, int4], description: Numeric format of the weights.}
          training: {type: boolean, description: Count gradients and optimiser state too.}
    values:
      parameter_count: [{value: 7000000000, say: [7 billion, 7B]}, {value: 350000000, say: [350 million, 350M]}, {value: 1500000000, say: [1.5 billion]}, {value: 13000000000, say: [13 billion]}, {value: 60000000, say: [60 million]}, {value: 125000000, say: [125 million, 125M]}, {value: 3000000000, say: [3 billion, 3B]}, {value: 800000, say: [800 thousand, 800k]}, {value: 22000000, say: [22 million]}]
      precision: [{value: fp32, say: [fp32, full precision, 32-bit floats]}, {value: fp16, say: [fp16, half precision]}, {value: int8, say: [int8, 8-bit integers]}, {value: int4, say: [int4, 4-bit]}]
    requests:
      - "How much GPU memory does a model with {parameter_count} parameters need in {precision}?"
      - "Estimate the VRAM for a network{...}."
      - "My card has 24 GB. What would {parameter_count} weights take up in {precision}[ during training{training=true}]?"
      - "We plan to train{training=true} in {precision}. How much memory should we budget for {parameter_count} parameters?"
      - "Could you size the GPU memory for a {parameter_count} parameter model{...}?"
      - "For inference only{training=false}, what is the footprint of {parameter_count} parameters stored in {precision}?"
      - "The weights are in {precision}, and there are {parameter_count} of them. Tell me the memory requirement."
      - "vram {parameter_count} {precision}"
      - "worried about OOM, how much memory does the model want{...}"
      - "{precision}, {parameter_count} params, how many gigs"
      - "gpu footprint{...}"
      - "{~first_name} wants to load {parameter_count} params in {precision}, what size card is that"
    clauses:
      parameter_count: ["with {parameter_count} parameters"]
      precision: ["stored in {precision}"]
      training: ["counting training overhead{training=true}", "just for inference{training=false}"]
    vague: ["How much VRAM do {parameter_count} parameters need?"]
    ask:
      parameter_count: ["How many parameters does the model have?"]
      precision: ["Which precision are the weights in?"]
    near_misses: ["How hot is GPU 0 right now?", "Find a used graphics card under 400 dollars.", "Quantise my checkpoint to 4 bits.", "What is the carbon cost of 300 GPU hours?"]
    result: {gigabytes: "{~positive_decimal}"}
    answers: ["Allow about {gigabytes} GB."]
    errors: ["The parameter count must be positive."]
  - tool:
      name: experiments.best_runs
      description: Ranks the runs of a tracked experiment by one of their logged metrics.
      parameters:
        type: object
        required: [experiment, metric]
        properties:
          experiment: {type: string, description: Name of the tracked experiment.}
          metric: {type: string, description: "Logged metric to rank on, such as val_loss."}
          top: {type: integer, description: Runs to return. Defaults to 5.}
    values:
      experiment: {regex: '(churn|ranker|ocr|intent|fraud|asr)-(sweep|ablation|baseline|v[2-9])'}
      metric: [val_loss, accuracy, auc, perplexity, rmse, mAP, ndcg, wer, log_loss, macro_f1, mae, reward]
      top: {range: [2, 25]}
    requests:
      - "Which runs in {experiment} have the best {metric}?"
      - "Show the top {top} runs of the '{experiment}' experiment, ranked by {metric}."
      - "Please rank my training runs{...}."
      - "All 80 trials of {experiment} have finished. Which did best on {metric}?"
      - "Judging by {metric}, what are the [{top} ]strongest runs in {experiment}?"
      - "I need a leaderboard for {experiment}{...}."
      - "Order the runs by {metric} for the experiment called {experiment}."
      - "best runs {experiment} {metric}[ top {top}]"
      - "who's winning on {metric} in {experiment}"
      - "run leaderboard{...}"
      - "left {experiment} going overnight, which runs came out ahead{...}"
      - "{metric} ranking, {experiment}"
    clauses:
      experiment: ["in the {experiment} experiment"]
      metric: ["by {metric}"]
      top: ["limited to {top} runs"]
    vague: ["Rank the runs in {experiment}."]
    ask:
      experiment: ["Which experiment is it?"]
      metric: ["Which metric should I rank by?"]
    near_misses: ["Archive every run older than 90 days.", "Invite {~first_name} to the experiment tracker.", "Is random search better than grid search?", "Rename my latest experiment."]
    result: {best_run: "{~opaque_id}"}
    answers: ["Run {best_run} leads {experiment} on {metric}."]
    errors: ["No run has logged that metric."]
  - tool:
      name: experiments.log_value
      description: Records one metric value against a training run in the tracker.
      parameters:
        type: object
        required: [run_id, metric, value]
        properties:
          run_id: {type: string, description: Identifier of the training run.}
          metric: {type: string, description: Key under which the value is stored.}
          value: {type: number, description: The measurement to record.}
          step: {type: integer, description: Training step at which it was measured.}
    values:
      run_id: {regex: 'r-[a-f][0-9]{4}'}
      metric: [val_loss, accuracy, auc, train_loss, rmse, mAP, ndcg, wer, grad_norm, macro_f1, mae, reward]
      value: probability
      step: {range: [100, 20000], step: 100}
    requests:
      - "Log {metric} as {value} for run {run_id}[ at step {step}]."
      - "Run {run_id} reached {value} on {metric}. Please record that."
      - "Add a measurement to the experiment tracker{...}."
      - "At step {step}, {metric} stood at {value}. Could you save it to {run_id}?"
      - "The logger crashed on {~weekday}, so enter the '{metric}' of {run_id} manually: it was {value}."
      - "Would you record {metric} in the tracker{...}?"
      - "Store the value {value} under the key {metric} in run {run_id}."
      - "log {run_id} {metric}={value}"
      - "just got {value} for {metric}, stick it on {run_id}"
      - "track a metric for {run_id}{...}"
      - "{run_id}[ step {step}]: {metric} {value}, save"
      - "forgot to log {metric}, put it in{...}"
    clauses:
      run_id: ["on run {run_id}"]
      metric: ["under the key {metric}"]
      value: ["with a value of {value}"]
      step: ["at step {step}"]
    vague: ["Log {metric} for run {run_id}."]
    ask:
      run_id: ["Which run is it for?"]
      metric: ["Which metric is it?"]
      value: ["What value should I record?"]
    near_misses: ["Why would validation loss rise after epoch 12?", "Smooth the loss curve over 50 steps.", "Download the checkpoint from my last run.", "Page me if training stalls."]
    result: {status: recorded}
    answers: ["I logged {metric} = {value} on {run_id}."]
    errors: ["The run is closed to new values."]
  - tool:
      name: promote_model_version
      description: Moves a numbered version of a registered model to another lifecycle stage.
      parameters:
        type: object
        required: [model, version, stage]
        properties:
          model: {type: string, description: Name in the model registry.}
          version: {type: integer, description: Version number to be moved.}
          stage: {type: string, enum: [staging, shadow, production, archived], description: Stage that the version enters.}
          comment: {type: string, description: Remark kept in the audit trail.}
    values:
      model: {regex: '(demand|spam|credit|price|photo|eta)-(scorer|net|predictor|tagger)'}
      version: {range: [2, 48]}
      stage: [{value: staging, say: [staging, pre-production]}, {value: shadow, say: [shadow, shadow mode]}, {value: production, say: [production, prod]}, {value: archived, say: [the archive, archived status]}]
      comment: [passed fairness review, approved by risk, lower latency, retrained on March data, drift detected, weekly refresh, fixes calibration, signed off by QA, smaller footprint, new tokenizer, per incident review, quarterly update]
    requests:
      - "Move version {version} of {model} to {stage}[ with the comment '{comment}']."
      - "Could you change the stage of a registered model{...}?"
      - "We have watched {model} for 14 days. Please put version {version} in {stage}."
      - "Retire{stage=archived} version {version} of the {model} model."
      - "The next stage for {model} is {stage}. Apply that to version {version}."
      - "In the model registry, transition {model}{...}."
      - "Noting '{comment}' in the audit trail, send {model} version {version} to {stage}."
      - "{model} version {version} -> {stage}"
      - "{~first_name} says ok, {stage} for {model} version {version}"
      - "registry stage change{...}"
      - "let's take {model} version {version} live{stage=production}"
      - "bump model version {version} over to {stage}{...}"
    clauses:
      model: ["for the model {model}"]
      version: ["using version {version}"]
      stage: ["into {stage}"]
      comment: ["with the note '{comment}'"]
    vague: ["Move {model} to {stage}."]
    ask:
      model: ["Which registered model?"]
      version: ["Which version number?"]
      stage: ["Which stage should it enter?"]
    near_misses: ["Who owns the models in our registry?", "Export my network to ONNX with opset 17.", "How many predictions did we serve on {~weekday}?", "What is concept drift?"]
    result: {status: moved}
    answers: ["Version {version} of {model} is now marked {stage}."]
    errors: ["That transition needs a second approver."]
