# Merges what kubernetes-shards.yaml left into results.db, and prints the report. Apply it once that Job has ended.
apiVersion: batch/v1
kind: Job
metadata:
  name: fencepost-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: merge
          image: registry.example/fencepost:yours
          command:
            - sh
            - -ec
            - |
              fencepost merge /results/shard-*.db --store /scratch/results.db
              cp /scratch/results.db /results/results.db
              fencepost report --store /scratch/results.db
          volumeMounts:
            - {name: scratch, mountPath: /scratch}
            - {name: results, mountPath: /results}
      volumes:
        - {name: scratch, emptyDir: {}}
        - name: results
          persistentVolumeClaim: {claimName: fencepost-results}
