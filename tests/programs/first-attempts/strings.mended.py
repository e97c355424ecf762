# expect: runtime-error edge-past-block horse-cell-free extra-output | steps: 2:reads 8:marks 13:counts-small 17:prints
n,m,x,y=map(int, input().split())
a=[[0 for j in range(25)] for i in range(25)]
b=[[0 for j in range(25)] for i in range(25)]
dx=[1,1,-1,-1,2,2,-2,-2]
dy=[2,-2,2,-2,1,-1,1,-1]
for k in range(8):
    b[x+dx[k]][y+dy[k]]=1
b[x][y] = 1
for i in range(n+1):
    for j in range(m+1):
        if b[i][j]==1:
            a[i][j]=0
        elif i==0 and j==0:
            a[i][j]=1
        else:
            a[i][j]=(a[i-1][j] if i > 0 else 0)+(a[i][j-1] if j > 0 else 0)
print(a[n][m])
