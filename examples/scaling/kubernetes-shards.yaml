# Eight shards as an indexed Job. You supply an image with `fencepost` and a shell, a ReadWriteMany claim
# `fencepost-results`, and a secret `fencepost-keys` of variables such as OPENAI_API_KEY.
apiVersion: batch/v1
kind: Job
metadata:
  name: fencepost-shards
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  backoffLimit: 24
  template:
    spec:
      # The container restarts in its pod, where the same command finds its store and continues.
      restartPolicy: OnFailure
      containers:
        - name: shard
          image: registry.example/fencepost:yours
          envFrom:
            - secretRef: {name: fencepost-keys}
          env:
            - {name: SHARDS, value: "8"} # as `completions`
          command:
            - sh
            - -c
            - |
              shard=`expr "$JOB_COMPLETION_INDEX" + 1`
              fencepost run "$@" --shard "$shard/$SHARDS" --store /scratch/store.db
              status=$?
              cp /scratch/store.db "/results/$shard.part" && mv "/results/$shard.part" "/results/shard-$shard.db" && exit "$status"
            - sh
          args: [delimiters, -m, "openai:MODEL"]
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
            - {name: results, mountPath: /results}
      volumes:
        # A store must stay off network file systems while it is written.
        - {name: scratch, emptyDir: {}}
        - name: results
          persistentVolumeClaim: {claimName: fencepost-results}
